-- The rows, with some fields of a struct as columns.
SELECT
    *,
    -- for each value, name in fields
    $value AS "$name",
FROM rows
