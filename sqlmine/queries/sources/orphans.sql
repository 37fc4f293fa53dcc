-- How many items the hierarchy lacks, of how many, and one of them.
SELECT count(*) FILTER (code IS NULL), count(*), min(label) FILTER (code IS NULL)
FROM dictionary
LEFT JOIN (SELECT DISTINCT code FROM ancestry) ON code = CAST(item_key AS VARCHAR)
WHERE attribute IS NULL
