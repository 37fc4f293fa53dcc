-- One row per way to add a condition to a live rule: a category, or either side of any cut. Steps with
-- the same `choice` are rivals.
WITH cuts AS MATERIALIZED (SELECT * FROM running)
SELECT antecedent_id, event, input, code AS choice, code AS low, code AS high, x, a, 0 AS other_x, 0 AS other_a
FROM cuts
WHERE NOT is_numeric
UNION ALL
SELECT
    antecedent_id, event, input, 0 AS choice,
    CASE WHEN is_below THEN 0 ELSE code + 1 END AS low,
    CASE WHEN is_below THEN code ELSE $unbounded END AS high,
    CASE WHEN is_below THEN x_below ELSE x_all - x_below END AS x,
    CASE WHEN is_below THEN a_below ELSE a_all - a_below END AS a,
    CASE WHEN is_below THEN x_all - x_below ELSE x_below END AS other_x,
    CASE WHEN is_below THEN a_all - a_below ELSE a_below END AS other_a
FROM (SELECT * FROM cuts WHERE is_numeric AND x_below < x_all), (VALUES (true), (false)) AS sides(is_below)
