-- Each group of some data, with its id in a stored result. A new group gets an id beyond those.
-- Another spelling of a code counts only where none is exact.
SELECT
    groups.group_id AS own_id,
    CAST(coalesce(stored.group_id, (SELECT max(group_id) FROM $stored) + 1 + groups.group_id) AS INTEGER) AS group_id
FROM $groups AS groups
LEFT JOIN $stored AS stored ON $keys{#1 IS NOT DISTINCT FROM #2 AND ...}
QUALIFY row_number() OVER (PARTITION BY groups.group_id ORDER BY ($texts{#1 IS NOT DISTINCT FROM #2 AND ...}) DESC, stored.group_id) = 1
