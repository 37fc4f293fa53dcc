-- One row per group, with its totals, where a transaction may stand for several.
SELECT
    group_id,
    CAST(coalesce(sum(weight) FILTER (transaction_id IS NOT NULL), 0) AS BIGINT) AS transactions,
    CAST(sum(lines) AS BIGINT) AS lines,
    CAST(coalesce(sum(lines) FILTER (transaction_id IS NULL), 0) AS BIGINT) AS rows_left_out
FROM (SELECT group_id, transaction_id, weight, count(*) AS lines FROM $lines GROUP BY ALL)
GROUP BY group_id
