-- How many items have no name in a lookup, of how many, and one of them.
SELECT count(*) FILTER (code IS NULL), count(*), min(CAST(item_key AS VARCHAR)) FILTER (code IS NULL)
FROM dictionary
LEFT JOIN names ON code = CAST(item_key AS VARCHAR)
WHERE starts_with(CAST(item_key AS VARCHAR), $prefix)
