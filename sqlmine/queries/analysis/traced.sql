-- The transactions with a rule's antecedent, and with or without its consequent.
WITH sides AS (
    SELECT itemset_id = $antecedent_id AS is_antecedent, rule_sides.group_id, item_key, item_id
    FROM rule_sides
    JOIN items USING (item_id)
),
in_group AS (SELECT * FROM lines WHERE group_id IN (SELECT group_id FROM sides) AND transaction_id IS NOT NULL),
found AS (
    SELECT transaction_id
    FROM in_group
    LEFT JOIN sides USING (item_key)
    GROUP BY transaction_id
    HAVING count(DISTINCT item_id) FILTER (is_antecedent) = (SELECT count(*) FROM sides WHERE is_antecedent)
        AND (count(DISTINCT item_id) FILTER (NOT is_antecedent) = (SELECT count(*) FROM sides WHERE NOT is_antecedent))
            = $with_consequent
)
SELECT $ids, items
FROM (
    SELECT transaction_id, coalesce(string_agg(DISTINCT label, ', ' ORDER BY label), '') AS items
    FROM in_group
    SEMI JOIN found USING (transaction_id)
    LEFT JOIN (SELECT group_id, item_key, label FROM described) USING (group_id, item_key)
    GROUP BY transaction_id
)
