-- A new table.
CREATE
    -- if is_temporary
    TEMP
TABLE "$name" AS TABLE rows
