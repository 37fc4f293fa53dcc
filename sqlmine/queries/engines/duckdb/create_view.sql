-- A new view.
CREATE
    -- if is_temporary
    TEMP
VIEW "$name"
    -- if is_unplanned
    WITH (DEFER_BINDING)
AS TABLE rows
