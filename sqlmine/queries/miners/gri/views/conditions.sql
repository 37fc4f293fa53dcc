-- One row per condition of a rule, the consequent included.
SELECT
    CAST(CAST(antecedent_id AS BIGINT) * $stride + consequent_id AS BIGINT) AS rule_id,  -- The rule
    CAST(CASE WHEN itemset_id = consequent_id THEN 'consequent' ELSE 'antecedent' END AS VARCHAR) AS side,  -- antecedent or consequent
    CAST(attribute AS VARCHAR) AS "column",  -- The source's column
    CAST(operator AS VARCHAR) AS operator,  -- One of =, <>, <= and >
    CAST(value AS VARCHAR) AS value,  -- What the column is compared with
    CAST(number AS DOUBLE) AS number,  -- The same as a number, for a cut
    -- for each column, type in extras
    CAST("$column" AS "$type") AS "$column",
FROM (SELECT antecedent_id, consequent_id, unnest([antecedent_id, consequent_id]) AS itemset_id FROM rules)
JOIN (SELECT itemset_id, unnest(item_ids) AS item_id FROM itemsets) USING (itemset_id)
JOIN items USING (item_id)
