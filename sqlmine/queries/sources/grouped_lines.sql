-- The lines, with their groups' numbers in place of their values.
SELECT lines.* EXCLUDE (
    -- for each column in columns, joined by commas
    "$column"
) REPLACE (groups.group_id AS group_id)
FROM lines
JOIN groups ON
    -- for each column in columns, joined by AND
    groups."$column" IS NOT DISTINCT FROM lines."$column"
