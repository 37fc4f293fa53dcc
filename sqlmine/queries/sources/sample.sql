-- The first rows, as text.
SELECT
    -- for each column in columns
    CAST("$column" AS VARCHAR),
FROM rows
LIMIT $limit
