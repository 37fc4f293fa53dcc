-- The first rows, as text. The last column is there in case there is no other.
SELECT
    -- for each column in columns
    CAST("$column" AS VARCHAR),
    1
FROM rows
LIMIT $limit
