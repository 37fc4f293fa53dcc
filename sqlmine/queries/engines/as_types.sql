-- Some rows, with each column cast to a type.
SELECT
    -- for each column, type in columns
    CAST("$column" AS "$type") AS "$column",
FROM rows
