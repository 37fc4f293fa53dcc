-- The stored rules, with all four counts from other data.
WITH sets AS (
    SELECT itemset_id, key, coalesce(transactions, 0) AS transactions,
        coalesce(CASE WHEN size = 0 THEN transactions ELSE counts.support_count END, 0) AS support_count
    FROM itemsets
    LEFT JOIN counts USING (itemset_id)
    LEFT JOIN groups USING (group_id)
)
SELECT
    antecedent_id,
    consequent_id,
    whole.support_count,
    antecedent.support_count AS antecedent_count,
    consequent.support_count AS consequent_count,
    consequent.transactions
FROM rules
JOIN sets AS antecedent ON antecedent.itemset_id = antecedent_id
JOIN sets AS consequent ON consequent.itemset_id = consequent_id
JOIN sets AS whole ON whole.key = xor(coalesce(antecedent.key, 0), consequent.key)
