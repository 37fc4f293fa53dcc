-- The lines, each with its entity and the number of its period. Where each visit is a period, the
-- calendar gives it a season.
SELECT
    $entity AS entity,
    -- if not by_visit
    CAST(floor($period) AS BIGINT) AS period,
    -- if by_visit
    dense_rank() OVER (PARTITION BY $entity ORDER BY time) AS period,
    CAST(floor($period) AS BIGINT) AS season,
    item_key
FROM lines
WHERE transaction_id IS NOT NULL
