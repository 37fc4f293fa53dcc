-- Each rule with the itemset of all its items.
SELECT rules.*, whole.itemset_id, antecedent.support_count AS antecedent_count
FROM rules
JOIN itemsets AS antecedent ON antecedent.itemset_id = rules.antecedent_id
JOIN itemsets AS consequent ON consequent.itemset_id = rules.consequent_id
JOIN itemsets AS whole ON whole.key = xor(coalesce(antecedent.key, 0), consequent.key)
