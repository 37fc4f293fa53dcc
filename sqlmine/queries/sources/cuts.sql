-- One row: how many values a column has, its dominant value if any, the lowest of the others, and
-- their quantiles.
WITH counts AS (
    SELECT value, count(*) AS times, count(*) > $dominant_share * sum(count(*)) OVER () AS is_heavy
    FROM (SELECT $number AS value FROM rows)
    WHERE isfinite(value)
    GROUP BY value
),
dominant AS (SELECT value FROM counts WHERE is_heavy ORDER BY times DESC, value LIMIT 1),
others AS (
    SELECT value, sum(times) OVER (ORDER BY value) AS running, sum(times) OVER () AS total
    FROM counts
    ANTI JOIN dominant USING (value)
)
SELECT
    (SELECT count(*) FROM counts),
    (SELECT value FROM dominant),
    min(value),
    [
        -- for each step in steps
        min(value) FILTER (running * $bins > total * $step),
    ]
FROM others
