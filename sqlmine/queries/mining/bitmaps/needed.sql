-- One row per frequent set that some candidate is made from.
SELECT itemset_id, prefix_id AS left_id, right_id
FROM $frequent
SEMI JOIN (SELECT unnest([left_id, right_id]) AS itemset_id FROM $candidates) USING (itemset_id)
