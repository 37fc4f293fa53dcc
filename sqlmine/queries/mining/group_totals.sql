-- One row per group, with its totals.
SELECT
    group_id,
    count(DISTINCT transaction_id) AS transactions,
    sum(CAST(hash(transaction_id, item_key) >> 33 AS INTEGER)) AS checksum,
    count(*) - count(transaction_id) AS rows_left_out
FROM $lines
GROUP BY group_id
