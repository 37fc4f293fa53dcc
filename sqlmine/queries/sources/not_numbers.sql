-- A value that is not a number.
SELECT CAST($cell AS VARCHAR)
FROM $rows
WHERE $cell IS NOT NULL AND TRY_CAST(replace(CAST($cell AS VARCHAR), ',', '.') AS DOUBLE) IS NULL
LIMIT 1
