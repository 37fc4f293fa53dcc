-- The empty set of each group, as the antecedent of base-rate rules.
SELECT
    CAST($last_id + 1 + group_id AS INTEGER) AS itemset_id,
    group_id,
    0 AS size,
    transactions AS support_count,
    NULL AS key,
    [] AS item_ids,
    0 AS roles,
    false AS is_published
FROM groups
