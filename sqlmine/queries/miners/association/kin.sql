-- The pairs of frequent items of which one is above the other in the hierarchy, each once.
SELECT DISTINCT [least(left_item, last_item), greatest(left_item, last_item)] AS item_ids FROM forbidden
