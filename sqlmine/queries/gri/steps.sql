-- One row per way to add a condition to a live rule: a category, or either side of any cut. Steps with
-- the same `choice` are rivals.
WITH counts AS (
    SELECT
        live.antecedent_id, event, input, code, number IS NOT NULL AS is_numeric, x,
        [$events{hits_#, ...}][event] AS a
    FROM $counts
    JOIN (SELECT antecedent_id, event FROM $live) AS live USING (antecedent_id)
    JOIN $values USING (code)
),
cuts AS (
    SELECT
        antecedent_id, event, input, code,
        CAST(sum(x) OVER upto AS BIGINT) AS x_below, CAST(sum(a) OVER upto AS BIGINT) AS a_below,
        CAST(sum(x) OVER whole AS BIGINT) AS x_all, CAST(sum(a) OVER whole AS BIGINT) AS a_all
    FROM counts
    WHERE is_numeric
    WINDOW whole AS (PARTITION BY antecedent_id, event, input ORDER BY code ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING),
        upto AS (PARTITION BY antecedent_id, event, input ORDER BY code ROWS UNBOUNDED PRECEDING)
)
SELECT antecedent_id, event, input, code AS choice, code AS low, code AS high, x, a, 0 AS other_x, 0 AS other_a
FROM counts
WHERE NOT is_numeric
UNION ALL
SELECT
    antecedent_id, event, input, 0 AS choice,
    CASE WHEN is_below THEN 0 ELSE code + 1 END AS low,
    CASE WHEN is_below THEN code ELSE $unbounded END AS high,
    CASE WHEN is_below THEN x_below ELSE x_all - x_below END AS x,
    CASE WHEN is_below THEN a_below ELSE a_all - a_below END AS a,
    x_all - x AS other_x,
    a_all - a AS other_a
FROM (SELECT * FROM cuts WHERE x_below < x_all), (VALUES (true), (false)) AS sides(is_below)
