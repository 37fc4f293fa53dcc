-- One row: the values of some settings.
SELECT
    -- for each name in names
    current_setting($name),
