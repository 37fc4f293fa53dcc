-- Rules with the measures that several views need. Of n transactions, x hold the antecedent, y the
-- consequent and a both.
SELECT
    *,
    a / n AS support,
    a / x AS confidence,
    n * a / (x * y) AS lift,
    n * a - x * y AS excess,
    nullif(x * y * (n - x) * (n - y), 0) AS margins,
    n * excess * excess / margins AS chi_square
FROM (
    SELECT
        *,
        CAST(transactions AS DOUBLE) AS n,
        CAST(nullif(antecedent_count, 0) AS DOUBLE) AS x,
        CAST(nullif(consequent_count, 0) AS DOUBLE) AS y,
        CAST(support_count AS DOUBLE) AS a
    FROM rule_counts
)
