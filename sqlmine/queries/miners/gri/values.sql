-- One row per value of an input column. Codes follow the values' order, so every condition is a
-- range of codes. A numeric column's values also fall into a few buckets, each a range of codes.
SELECT
    * EXCLUDE (part),
    CAST(dense_rank() OVER (ORDER BY input, part) AS INTEGER) AS bucket
FROM (
    SELECT
        CAST(row_number() OVER (ORDER BY input, number, category) AS INTEGER) AS code,
        CASE WHEN number IS NULL THEN code ELSE ntile($buckets) OVER (PARTITION BY input ORDER BY number) END AS part,
        *
    FROM ($inputs{SELECT DISTINCT #1 AS input, CAST(#2 AS DOUBLE) AS number, CAST(#3 AS VARCHAR) AS category FROM $records UNION ALL ...})
    WHERE number IS NOT NULL OR category IS NOT NULL
)
