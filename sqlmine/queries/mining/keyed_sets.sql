-- Given sets of several items, with their keys worked out here: stored ones may be another engine's.
SELECT itemset_id, item_ids, bit_xor(hash(item_id)) AS key
FROM (SELECT itemset_id, item_ids, unnest(item_ids) AS item_id FROM sets WHERE size > 1) AS members
GROUP BY itemset_id, item_ids
