-- The count of each given set that was found. A key finds it, and its items confirm it.
SELECT sets.itemset_id, support_count
FROM found
JOIN sets ON sets.key = found.key
WHERE sets.item_ids = found.item_ids
