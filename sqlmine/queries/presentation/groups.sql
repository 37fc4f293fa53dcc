-- Some groups with their names, largest first.
SELECT group_id, concat_ws(', ',
    -- for each heading, column in columns
    $heading || ' ' || coalesce(CAST("$column" AS VARCHAR), '(blank)'),
    CAST(NULL AS VARCHAR)
)
FROM groups
WHERE group_id IN ($ids)
ORDER BY transactions DESC, group_id
