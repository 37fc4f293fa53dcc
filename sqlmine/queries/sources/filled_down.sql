-- The rows, each with the ids of the row above where it has none.
SELECT * REPLACE (
    -- for each column in columns, joined by commas
    last_value("$column" IGNORE NULLS) OVER (ROWS UNBOUNDED PRECEDING) AS "$column"
)
FROM rows
