-- The sets, each with its group and the roles of its items. Those that are not published are kept for
-- the counts of rules.
SELECT * EXCLUDE (threshold), support_count >= threshold AND (size = 1 OR roles & $required = $required) AND $may_publish AS is_published
FROM (
    SELECT
        itemset_id, group_id, size, support_count, key, item_ids, threshold,
        -- if has_roles
        list_bit_or(list_transform(item_ids, lambda id: item_roles[id])) AS roles,
        -- if not has_roles
        0 AS roles,
    FROM sets
    -- if is_grouped
    JOIN (SELECT item_id, group_id, threshold FROM items) AS first ON item_id = item_ids[1]
    -- if not is_grouped
    CROSS JOIN (SELECT group_id, threshold FROM groups) AS only_group
    -- if has_roles
    CROSS JOIN (SELECT list(roles ORDER BY item_id) AS item_roles FROM items) AS all_roles
)
