-- Given sets of several items, with their keys worked out here: stored ones may be another engine's.
SELECT itemset_id, item_ids, list_bit_xor(list_transform(item_ids, lambda id: hash(id))) AS key
FROM sets
WHERE size > 1
