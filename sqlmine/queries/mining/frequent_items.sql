-- Level 1: one row per frequent item. The items of a group are siblings; the group is their prefix.
-- A set's key is the XOR of its items' hashes, so the key of any subset follows without a join.
SELECT
    item_id AS itemset_id,
    -group_id AS prefix_id,
    rank,
    item_id AS last_item,
    hash(item_id) AS key,
    group_id,
    minimum,
    CAST(support_count AS BIGINT) AS support_count,
    support_count = transactions AS is_perfect,
    item_id AS item_1
FROM ($counts) AS counts
JOIN $items USING (code)
WHERE support_count >= minimum
