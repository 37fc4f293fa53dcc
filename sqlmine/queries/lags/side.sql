-- The events whose item may stand on one side.
(SELECT * FROM $events SEMI JOIN (SELECT item_id FROM $items WHERE roles & $barred = 0) USING (item_id))
