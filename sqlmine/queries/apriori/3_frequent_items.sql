-- Level 1: one row per frequent item. The items of a group are siblings, with the group as their
-- prefix. The columns are those of 7_frequent.sql.
SELECT
    item_id AS itemset_id,
    -group_id AS prefix_id,
    item_id AS last_item,
    code AS slot,
    hash(item_id) AS key,
    CAST(support_count AS BIGINT) AS support_count,
    support_count = transactions AS is_perfect,
    item_id AS item_1
FROM counted
JOIN items USING (code)
WHERE support_count >= minimum
