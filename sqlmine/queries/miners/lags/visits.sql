-- One row per entity and period in which it is active. Periods and seasons count from 0. `load` is the
-- number of its items then over their mean, and `last` is the last period that it could be followed to.
SELECT
    entity,
    CAST(dense_rank() OVER (ORDER BY entity) AS INTEGER) AS entity_id,
    CAST(period - $first AS INTEGER) AS period,
    CAST(dense_rank() OVER (ORDER BY season) - 1 AS INTEGER) AS season,
    size,
    size / avg(size) OVER own AS load,
    count(*) OVER own AS active,
    sum(size) OVER own AS slots,
    -- if by_visit
    CAST(max(period) OVER own - $first AS INTEGER) AS last,
    -- if not by_visit
    $last AS last,
FROM (SELECT entity, period, season, greatest(1, count(DISTINCT item_key)) AS size FROM timed GROUP BY ALL)
WINDOW own AS (PARTITION BY entity)
