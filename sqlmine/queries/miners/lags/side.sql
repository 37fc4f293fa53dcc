-- The events whose item may stand on one side, and lies within a range of ids.
SELECT *
FROM events
SEMI JOIN (SELECT item_id FROM items WHERE roles & $barred = 0 AND item_id BETWEEN $first_id AND $last_id) USING (item_id)
