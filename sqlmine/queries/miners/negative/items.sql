-- The items, and their absences.
SELECT * FROM items
UNION ALL
SELECT * REPLACE (item_id + $offset AS item_id, true AS negated, hash(item_id + $offset) AS key) FROM items
