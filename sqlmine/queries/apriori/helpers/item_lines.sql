-- One row per item of a group, with its lines.
SELECT
    -- if is_grouped
    group_id,
    -- if not is_grouped
    0 AS group_id,
    item_key,
    -- if is_weighted
    CAST(sum(weight) AS BIGINT) AS lines,
    -- if not is_weighted
    count(*) AS lines,
FROM lines AS source
WHERE transaction_id IS NOT NULL AND item_key IS NOT NULL
GROUP BY
    -- if is_grouped
    group_id,
    item_key
