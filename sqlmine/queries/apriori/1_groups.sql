-- One row per group of transactions; without `by` there is one. `threshold` is the least count that
-- meets the settings, and `minimum` the least that the search keeps. The divisions round up.
SELECT
    *,
    CAST(greatest(1, (CAST(threshold AS HUGEINT) * $slack.numerator + $slack.denominator - 1) // $slack.denominator) AS BIGINT) AS minimum
FROM (
    SELECT *, greatest($min_count, by_share) AS threshold
    FROM (
        SELECT *, CAST((CAST(transactions AS HUGEINT) * $support.numerator + $support.denominator - 1) // $support.denominator AS BIGINT) AS by_share
        FROM totals
    )
)
