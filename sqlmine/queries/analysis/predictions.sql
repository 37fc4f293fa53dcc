-- One row per basket: the class of its best rule or else the commonest, and its true class if known.
-- A rule against a class does not say which class it is, so it is not used.
WITH classes AS (
    SELECT item_id, items.group_id, substr(CAST(item AS VARCHAR), length($target) + 2) AS class, support_count
    FROM items
    JOIN itemsets ON itemset_id = item_id
    WHERE attribute = $target AND NOT negated
),
class_offers AS (SELECT place, antecedent_id, rule_id, antecedent, confidence, class FROM offers JOIN classes USING (item_id)),
truths AS (
    SELECT group_id, transaction_id, min(substr(CAST(item AS VARCHAR), length($target) + 2)) AS actual
    FROM lines
    JOIN (SELECT group_id, item_key, item FROM described WHERE attribute = $target) USING (group_id, item_key)
    GROUP BY group_id, transaction_id
)
SELECT transaction_id, weight, coalesce(class, commonest) AS predicted, actual, commonest, rule_id, antecedent, confidence
FROM transactions
LEFT JOIN (SELECT basket, min(place) AS place FROM fired JOIN class_offers USING (antecedent_id) GROUP BY basket) USING (basket)
LEFT JOIN class_offers USING (place)
LEFT JOIN (SELECT group_id, first(class ORDER BY support_count DESC, class) AS commonest FROM classes GROUP BY group_id) USING (group_id)
LEFT JOIN truths USING (group_id, transaction_id)
