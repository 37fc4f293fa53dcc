-- Pairs that were counted as they occurred, in the form of joined and counted sets.
SELECT a.itemset_id AS left_id, a.last_item AS left_item, b.last_item, pair AS slot, xor(a.key, b.key) AS key, pairs.support_count
FROM pairs
JOIN extendable AS a ON a.slot = root
JOIN frequent AS b ON b.slot = partner
