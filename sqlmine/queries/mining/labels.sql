-- One row: the items' labels and roles, as lists that item ids index.
SELECT list(label ORDER BY item_id) AS labels, list(roles ORDER BY item_id) AS item_roles FROM $items
