-- The sets of one item more. Each inherits the best confidence of its subsets.
SELECT
    consequent_id,
    consequent_key,
    larger.key,
    antecedent.itemset_id AS antecedent_id,
    inherited AS general_confidence,
    greatest(inherited, larger.support_count / antecedent.support_count) AS best
FROM (
    SELECT consequent_id, consequent_key, steps.key, steps.support_count, max(best) AS inherited
    FROM climb
    JOIN steps ON steps.smaller_key = climb.key
    GROUP BY consequent_id, consequent_key, steps.key, steps.support_count
) AS larger
JOIN itemsets AS antecedent ON antecedent.key = xor(larger.key, consequent_key)
