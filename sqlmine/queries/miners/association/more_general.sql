-- Per rule, the best confidence among more general rules: those with the same consequent and part of
-- the antecedent, down to none. Each consequent climbs its supersets one item at a time. An engine
-- that cannot recurse through an aggregate gets the steps written out.
WITH
-- if recursive_step
RECURSIVE
steps AS MATERIALIZED (
    SELECT xor(sets.key, items.key) AS smaller_key, sets.key, sets.support_count
    FROM (SELECT key, support_count, unnest(item_ids) AS item_id FROM itemsets WHERE size > 1) AS sets
    JOIN items USING (item_id)
),
climb_1 AS (
    SELECT * FROM first_step
    -- if recursive_step
    UNION ALL SELECT * FROM recursive_step
)
-- for each h, step in written_out
, climb_h AS (SELECT * FROM step)
SELECT CAST(antecedent_id AS BIGINT) * $stride + consequent_id AS rule_id, general_confidence
FROM (
    SELECT * FROM climb_1
    -- for each h, step in written_out
    UNION ALL SELECT * FROM climb_h
)
