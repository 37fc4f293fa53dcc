-- The lines, under the stored group ids.
SELECT lines.* REPLACE (groups.group_id AS group_id)
FROM lines
JOIN groups ON groups.own_id = lines.group_id
