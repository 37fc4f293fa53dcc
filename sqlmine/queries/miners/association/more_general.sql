-- Per rule, the best confidence among more general rules: those with the same consequent and part of
-- the antecedent, down to none. Each consequent climbs its supersets one item at a time. An engine
-- that cannot recurse through an aggregate gets the steps written out.
WITH $recursive{RECURSIVE} steps AS MATERIALIZED (
    SELECT xor(sets.key, items.key) AS smaller_key, sets.key, sets.support_count
    FROM (SELECT key, support_count, unnest(item_ids) AS item_id FROM $itemsets WHERE size > 1) AS sets
    JOIN $items AS items USING (item_id)
),
climb_1 AS ($start $recursive{UNION ALL #})
$unrolled{, climb_#1 AS (#2)}
SELECT CAST(antecedent_id AS BIGINT) * $stride + consequent_id AS rule_id, general_confidence
FROM (SELECT * FROM climb_1 $unrolled{UNION ALL SELECT * FROM climb_#1})
