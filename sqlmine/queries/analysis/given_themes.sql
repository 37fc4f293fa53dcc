-- Themes that were worked out before. The first row gives the types, and matches no rule.
SELECT *
FROM (VALUES
    (0, 0, CAST(1 AS DOUBLE), CAST(1 AS DOUBLE), [0])
    -- for each antecedent, consequent, expected, p, ids in themes
    , ($antecedent, $consequent, $expected, $p, [$ids])
) AS themes(antecedent_id, consequent_id, expected_count, productive_p, theme_ids)
