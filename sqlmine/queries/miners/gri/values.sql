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
    FROM (
        -- for each i, number, category in inputs, joined by UNION ALL
        SELECT DISTINCT $i AS input, CAST($number AS DOUBLE) AS number, CAST($category AS VARCHAR) AS category FROM records
    )
    WHERE number IS NOT NULL OR category IS NOT NULL
)
