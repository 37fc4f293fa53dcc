-- A new table with no rows. A type may be followed by how to store the column.
CREATE
    -- if is_temporary
    TEMP
TABLE "$name" (
    -- for each column, type in columns
    "$column" "$type",
)
