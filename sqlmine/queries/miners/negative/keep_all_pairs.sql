-- The items, with any count of a pair worth keeping.
SELECT * REPLACE (CAST(1 AS BIGINT) AS minimum) FROM $items
