-- One row per group, with its totals. A checksum tells later whether the lines have changed.
SELECT
    -- if is_grouped
    group_id,
    -- if not is_grouped
    0 AS group_id,
    count(DISTINCT transaction_id) AS transactions,
    -- if not is_copy
    sum(CAST(hash(transaction_id, item_key) >> 33 AS INTEGER)) AS checksum,
    -- if is_copy
    0 AS checksum,
    count(*) - count(transaction_id) AS rows_left_out
FROM lines
-- if is_grouped
GROUP BY group_id
