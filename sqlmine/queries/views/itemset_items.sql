-- One row per item of a frequent itemset.
SELECT
    CAST(itemset_id AS BIGINT) AS itemset_id,  -- The itemset
    CAST(item AS "$item_type") AS item,  -- The item as the source has it, for joining
    CAST(label AS VARCHAR) AS label,  -- The item's name, for reading
    CAST(attribute AS VARCHAR) AS attribute,  -- The column that a column=value item comes from
    CAST(level AS VARCHAR) AS level,  -- The item's level in the hierarchy
    -- for each column, type in extras
    CAST("$column" AS "$type") AS "$column",
FROM (SELECT itemset_id, unnest(item_ids) AS item_id FROM itemsets WHERE is_published) AS members
JOIN items USING (item_id)
-- if groups
JOIN groups USING (group_id)
