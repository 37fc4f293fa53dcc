-- Some groups with their names, largest first.
SELECT group_id, concat_ws(', ', $columns{#1 || ' ' || coalesce(CAST(#2 AS VARCHAR), '(blank)'),} CAST(NULL AS VARCHAR))
FROM $groups
WHERE group_id IN ($ids)
ORDER BY transactions DESC, group_id
