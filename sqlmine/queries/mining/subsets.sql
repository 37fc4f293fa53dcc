-- The keys of the subsets that pruning will ask about.
SELECT xor(key, hash(item_id)) AS key
FROM (SELECT key, unnest([$positions{item_#, ...}]) AS item_id FROM ($joined))
