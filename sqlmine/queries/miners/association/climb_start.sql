-- Each consequent on its own, with its base rate.
SELECT
    itemset_id AS consequent_id,
    key AS consequent_key,
    key,
    CAST(NULL AS INTEGER) AS antecedent_id,
    CAST(NULL AS DOUBLE) AS general_confidence,
    support_count / transactions AS best
FROM itemsets
JOIN groups USING (group_id)
WHERE itemset_id IN (SELECT consequent_id FROM rules)
