-- One row per group, with its totals, where a transaction may stand for several.
SELECT
    group_id,
    CAST(coalesce(sum(weight) FILTER (transaction_id IS NOT NULL), 0) AS BIGINT) AS transactions,
    sum(checksum) AS checksum,
    CAST(coalesce(sum(lines) FILTER (transaction_id IS NULL), 0) AS BIGINT) AS rows_left_out
FROM (
    SELECT group_id, transaction_id, weight, count(*) AS lines, sum(hash(transaction_id, item_key, weight) >> 33) AS checksum
    FROM lines AS weighted
    GROUP BY ALL
)
GROUP BY group_id
