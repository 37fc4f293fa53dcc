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
FROM ($totals)
