-- One row per item of some data that is a stored item. Items are compared as text, so that a file
-- and a table can be read against each other. Another spelling counts only where none is exact.
SELECT stored.item_id, here.group_id, here.item_key, here.lines
FROM (SELECT *, $key AS text_key FROM (SELECT group_id, item_key, level, lines, CAST(item AS VARCHAR) AS text FROM described)) AS here
JOIN (
    SELECT *, $key AS text_key
    FROM (
        SELECT item_id, group_id, level, CASE WHEN negated AND $negations_are_items THEN 'not ' ELSE '' END || CAST(item AS VARCHAR) AS text
        FROM stored
    )
) AS stored ON stored.group_id = here.group_id AND stored.text_key = here.text_key AND stored.level IS NOT DISTINCT FROM here.level
QUALIFY dense_rank() OVER (PARTITION BY here.group_id, here.item_key ORDER BY stored.text = here.text DESC, stored.text) = 1
