-- The listed rules. The row of zeros only gives the columns their types.
SELECT
    antecedent_id, consequent_id, CAST(support_count AS BIGINT) AS support_count,
    -- if is_covering
    position,
FROM (VALUES
    (0, 0, 0, 0)
    -- for each antecedent, consequent, count, place in rules
    , ($antecedent, $consequent, $count, $place)
) AS rules(antecedent_id, consequent_id, support_count, position)
WHERE position > 0
