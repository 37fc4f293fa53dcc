-- The items of some itemsets.
SELECT item_id, CASE WHEN negated THEN 'not ' ELSE '' END || label
FROM items
WHERE item_id IN (SELECT unnest(item_ids) FROM sets)
ORDER BY item_id
