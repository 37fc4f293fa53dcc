-- One row per group, numbered in the order of its values.
SELECT CAST(row_number() OVER (ORDER BY $columns) - 1 AS INTEGER) AS group_id, *
FROM (SELECT DISTINCT $columns FROM lines)
