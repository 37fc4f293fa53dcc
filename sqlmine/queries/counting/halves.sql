-- One level of the steps, in the form of frequent sets.
SELECT itemset_id, left_id AS prefix_id, right_id FROM $steps WHERE size = $size
