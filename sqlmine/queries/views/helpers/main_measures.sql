-- Rules with the measures that several views need. Of n transactions, x hold the antecedent, y the
-- consequent and a both.
SELECT
    *,
    a / n AS support,
    a / x AS confidence,
    -- if has_base_rates
    n * a / (x * y) AS lift,
    -- if not has_base_rates
    a / nullif(expected_count, 0) AS lift,
    n * a - x * y AS surplus,
    nullif(x * y * (n - x) * (n - y), 0) AS margins,
    n * surplus * surplus / margins AS chi_square
FROM (
    SELECT
        *,
        CAST(transactions AS DOUBLE) AS n,
        CAST(nullif(antecedent_count, 0) AS DOUBLE) AS x,
        CAST(nullif(consequent_count, 0) AS DOUBLE) AS y,
        CAST(support_count AS DOUBLE) AS a
    FROM rule_counts
)
