-- One row per value of an input column. Codes follow the values' order, so every condition is a
-- range of codes.
SELECT CAST(row_number() OVER (ORDER BY input, number, category) AS INTEGER) AS code, *
FROM ($inputs{SELECT DISTINCT #1 AS input, CAST(#2 AS DOUBLE) AS number, CAST(#3 AS VARCHAR) AS category FROM $records UNION ALL ...})
WHERE number IS NOT NULL OR category IS NOT NULL
