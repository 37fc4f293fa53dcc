-- The confident rules with an empty antecedent.
SELECT empty.itemset_id AS antecedent_id, sets.itemset_id AS consequent_id, sets.support_count
FROM (SELECT * FROM itemsets WHERE size BETWEEN 1 AND $max_consequent) AS sets
JOIN (SELECT * FROM itemsets WHERE size = 0) AS empty USING (group_id)
WHERE CAST(sets.support_count AS HUGEINT) * $confidence.denominator >= CAST(empty.support_count AS HUGEINT) * $confidence.numerator
