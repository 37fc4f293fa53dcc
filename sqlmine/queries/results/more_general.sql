-- Per rule, the best confidence among more general rules: those with the same consequent and part of
-- the antecedent, down to none. Each consequent climbs its supersets one item at a time, and each
-- set inherits the best of its subsets.
WITH RECURSIVE steps AS MATERIALIZED (
    SELECT xor(sets.key, items.key) AS smaller_key, sets.key, sets.size, sets.support_count
    FROM (SELECT key, size, support_count, unnest(item_ids) AS item_id FROM $itemsets WHERE size > 1) AS sets
    JOIN $items AS items USING (item_id)
),
climb AS (
    SELECT
        itemset_id AS consequent_id,
        key AS consequent_key,
        key,
        size,
        CAST(NULL AS INTEGER) AS antecedent_id,
        CAST(NULL AS DOUBLE) AS general_confidence,
        support_count / transactions AS best
    FROM $itemsets
    JOIN $groups USING (group_id)
    WHERE itemset_id IN (SELECT consequent_id FROM $rules)
    UNION ALL
    SELECT
        consequent_id,
        consequent_key,
        larger.key,
        larger.size,
        antecedent.itemset_id,
        inherited,
        greatest(inherited, larger.support_count / antecedent.support_count)
    FROM (
        SELECT consequent_id, consequent_key, steps.key, steps.size, steps.support_count, max(best) AS inherited
        FROM climb
        JOIN steps ON steps.smaller_key = climb.key
        GROUP BY consequent_id, consequent_key, steps.key, steps.size, steps.support_count
    ) AS larger
    JOIN $itemsets AS antecedent ON antecedent.key = xor(larger.key, consequent_key)
)
SELECT CAST(antecedent_id AS BIGINT) * $stride + consequent_id AS rule_id, general_confidence
FROM climb
