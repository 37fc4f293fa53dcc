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
        CAST(coalesce(sum(weight) FILTER (transaction_id IS NOT NULL), 0) AS BIGINT) AS transactions,
        CAST(sum(lines) AS BIGINT) AS lines,
        CAST(coalesce(sum(lines) FILTER (transaction_id IS NULL), 0) AS BIGINT) AS rows_left_out
    FROM (
        SELECT group_id, transaction_id, weight, count(*) AS lines
        FROM $lines
        GROUP BY ALL
    )
    GROUP BY group_id
)
