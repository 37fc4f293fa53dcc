-- What the tests of a rule start from. The error rate is split evenly over the sizes of rules.
SELECT
    rule_id, lift, chi_square, n, x, y, a, expected_count, productive_p, is_significant,
    -- for each column in group_columns
    "$column",
    confidence - general_confidence AS improvement,
    levels.size AS layer,
    family,
    layers
FROM rules
LEFT JOIN more_general AS general USING (rule_id)
LEFT JOIN (SELECT antecedent_id, consequent_id, expected_count, productive_p, is_significant FROM chance) AS judged USING (antecedent_id, consequent_id)
JOIN (SELECT size, family, count(CASE WHEN family > 0 THEN 1 END) OVER () AS layers FROM levels) AS levels
    ON levels.size = antecedent_size + consequent_size
