-- One row per set of a level, with its items as a list and as text.
SELECT
    itemset_id,
    group_id,
    $size AS size,
    support_count,
    key,
    [$positions{item_#, ...}] AS item_ids,
    concat_ws(', ', $positions{labels[item_#], ...}) AS label,
    $role_positions{item_roles[item_#] |} 0 AS roles
FROM $frequent, ($labels)
