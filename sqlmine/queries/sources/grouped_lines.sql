-- The lines, with their groups' numbers in place of their values.
SELECT lines.* EXCLUDE ($columns) REPLACE (groups.group_id AS group_id)
FROM $lines AS lines
JOIN $groups AS groups ON $columns{groups.# IS NOT DISTINCT FROM lines.# AND ...}
