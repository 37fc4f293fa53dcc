-- The attribute of each item that has one.
SELECT item_id, attribute FROM $items WHERE attribute IS NOT NULL
