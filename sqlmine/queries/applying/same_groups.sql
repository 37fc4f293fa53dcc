-- Each group of some data, with its id in a stored result. A new group gets an id beyond those.
SELECT
    groups.group_id AS own_id,
    CAST(coalesce(stored.group_id, (SELECT max(group_id) FROM $stored) + 1 + groups.group_id) AS INTEGER) AS group_id
FROM $groups AS groups
LEFT JOIN $stored AS stored
    ON $columns{CAST(stored.# AS VARCHAR) IS NOT DISTINCT FROM CAST(groups.# AS VARCHAR) AND ...}
