-- The seeds for larger consequents: each rule whose antecedent can spare an item.
SELECT
    antecedent.key,
    antecedent.item_ids,
    rules.support_count,
    consequent.key AS consequent_key,
    consequent.item_ids[consequent.size] AS last_moved
FROM rules
JOIN itemsets AS antecedent ON antecedent.itemset_id = rules.antecedent_id
JOIN itemsets AS consequent ON consequent.itemset_id = rules.consequent_id
WHERE antecedent.size > 1
