-- One row per group, with its totals.
SELECT
    group_id,
    count(DISTINCT transaction_id) AS transactions,
    count(*) AS lines,
    count(*) - count(transaction_id) AS rows_left_out
FROM $lines
GROUP BY group_id
