-- A new view.
CREATE
    -- if is_temporary
    TEMP
VIEW "$name" AS TABLE rows
