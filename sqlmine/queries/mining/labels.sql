-- One row: the labels, as a list that item ids index.
SELECT list(label ORDER BY item_id) AS labels FROM $items
