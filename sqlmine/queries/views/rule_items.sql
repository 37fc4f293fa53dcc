-- One row per item of a rule.
SELECT
    CAST(CAST(antecedent_id AS BIGINT) * $stride + consequent_id AS BIGINT) AS rule_id,  -- The rule
    CAST(side AS VARCHAR) AS side,  -- antecedent or consequent
    CAST(negated AS BOOLEAN) AS negated,  -- True if the rule speaks of the item's absence
    CAST(item AS "$item_type") AS item,  -- The item as the source has it, for joining
    CAST(label AS VARCHAR) AS label,  -- The item's name, for reading
    CAST(attribute AS VARCHAR) AS attribute,  -- The column that a column=value item comes from
    CAST(level AS VARCHAR) AS level,  -- The item's level in the hierarchy
    -- for each column, type in extras
    CAST("$column" AS "$type") AS "$column",
FROM (
    SELECT antecedent_id, consequent_id, 'antecedent' AS side, antecedent_id AS itemset_id FROM rules
    UNION ALL
    SELECT antecedent_id, consequent_id, 'consequent' AS side, consequent_id AS itemset_id FROM rules
) AS sides
JOIN (SELECT itemset_id, unnest(item_ids) AS item_id FROM itemsets) AS members USING (itemset_id)
JOIN items USING (item_id)
-- if groups
JOIN groups USING (group_id)
