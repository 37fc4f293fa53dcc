-- Each group of some data, with its id in a stored result. A new group gets an id beyond those.
-- Another spelling of a code counts only where none is exact.
SELECT
    groups.group_id AS own_id,
    CAST(coalesce(stored.group_id, (SELECT max(group_id) FROM stored) + 1 + groups.group_id) AS INTEGER) AS group_id
FROM groups
LEFT JOIN stored ON
    -- for each stored_key, key in keys, joined by AND
    $stored_key IS NOT DISTINCT FROM $key
QUALIFY row_number() OVER (PARTITION BY groups.group_id ORDER BY (
    -- for each stored_text, text in texts, joined by AND
    $stored_text IS NOT DISTINCT FROM $text
) DESC, stored.group_id) = 1
