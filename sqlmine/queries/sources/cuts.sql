-- One row per column that has numbers: how many values it has, its dominant value if any, the lowest
-- of the others, and their quantiles.
WITH counts AS (
    SELECT place, value, count(*) AS times
    FROM (SELECT unnest([$places]) AS place, unnest([$numbers]) AS value FROM rows)
    WHERE isfinite(value)
    GROUP BY place, value
),
marked AS (
    SELECT
        *,
        times > $dominant_share * sum(times) OVER (PARTITION BY place)
            AND value = arg_min(value, (-times, value)) OVER (PARTITION BY place) AS is_dominant
    FROM counts
),
summed AS (
    SELECT
        *,
        sum(if(is_dominant, 0, times)) OVER (PARTITION BY place ORDER BY value) AS running,
        sum(if(is_dominant, 0, times)) OVER (PARTITION BY place) AS total
    FROM marked
)
SELECT
    place,
    count(*),
    min(value) FILTER (is_dominant),
    min(value) FILTER (NOT is_dominant),
    [
        -- for each step in steps
        min(value) FILTER (NOT is_dominant AND running * $bins > total * $step),
    ]
FROM summed
GROUP BY place
