-- A stored item that some data spell in two ways, if there is one.
SELECT item_id FROM $matches GROUP BY item_id HAVING count(*) > 1 LIMIT 1
