-- One row per group of transactions (there is one if the data are not grouped), with the least
-- count that meets both thresholds. The division rounds up, in integers.
SELECT
    group_id,
    transactions,
    lines,
    rows_left_out,
    CAST(greatest(
        $min_count,
        (CAST(transactions AS HUGEINT) * $numerator + $denominator - 1) // $denominator
    ) AS BIGINT) AS minimum
FROM (
    SELECT
        group_id,
        count(DISTINCT transaction_id) AS transactions,
        count(*) AS lines,
        count(*) - count(transaction_id) AS rows_left_out
    FROM $lines
    GROUP BY group_id
)
