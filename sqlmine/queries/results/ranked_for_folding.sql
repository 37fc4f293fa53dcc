-- Some rules in order, each with the items of its sides and whether it is redundant.
WITH batch AS MATERIALIZED (
    SELECT
        rule_id,
        confidence,
        rule_id // $stride AS antecedent_id,
        rule_id % $stride AS consequent_id,
        row_number() OVER (ORDER BY $order) AS place
    FROM ($rules)
)
SELECT rule_id, antecedent.item_ids, consequent.item_ids, coalesce(confidence <= general_confidence, false)
FROM batch
JOIN $itemsets AS antecedent ON antecedent.itemset_id = antecedent_id
JOIN $itemsets AS consequent ON consequent.itemset_id = consequent_id
LEFT JOIN ($more_general) AS general USING (rule_id)
ORDER BY place
