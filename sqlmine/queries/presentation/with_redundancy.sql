-- Some rules in order, each with the items of its sides and whether it is redundant.
WITH batch AS MATERIALIZED (
    SELECT
        *,
        rule_id // $stride AS antecedent_id,
        rule_id % $stride AS consequent_id,
        row_number() OVER (ORDER BY $order) AS place
    FROM rules
)
SELECT
    rule_id, antecedent_items, consequent_items, coalesce(confidence <= general_confidence, false),
    -- for each column in columns
    "$column",
FROM batch
JOIN (SELECT itemset_id AS antecedent_id, item_ids AS antecedent_items FROM itemsets) USING (antecedent_id)
JOIN (SELECT itemset_id AS consequent_id, item_ids AS consequent_items, group_id FROM itemsets) USING (consequent_id)
LEFT JOIN more_general AS general USING (rule_id)
ORDER BY place
