-- One row per group, with its totals over all parts of the lines.
SELECT
    group_id,
    CAST(sum(transactions) AS BIGINT) AS transactions,
    sum(checksum) AS checksum,
    CAST(sum(rows_left_out) AS BIGINT) AS rows_left_out
FROM totals
GROUP BY group_id
