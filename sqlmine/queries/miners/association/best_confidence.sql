-- The counts behind the highest confidence among some rules.
SELECT rules.support_count, antecedent.support_count
FROM rules
JOIN itemsets AS antecedent ON antecedent.itemset_id = rules.antecedent_id
ORDER BY rules.support_count / antecedent.support_count DESC, 1 DESC
LIMIT 1
