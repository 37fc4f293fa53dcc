-- One row per group of transactions (there is one if the data are not grouped). `threshold` is the
-- least count that meets the settings, and `minimum` the least that the search keeps. The divisions
-- round up, in integers.
SELECT
    *,
    CAST(greatest(1, (CAST(threshold AS HUGEINT) * $slack_numerator + $slack_denominator - 1) // $slack_denominator) AS BIGINT)
        AS minimum
FROM (
    SELECT *, greatest($min_count, by_share) AS threshold
    FROM (
        SELECT
            *,
            CAST((CAST(transactions AS HUGEINT) * $numerator + $denominator - 1) // $denominator AS BIGINT)
                AS by_share
        FROM ($totals)
    )
)
