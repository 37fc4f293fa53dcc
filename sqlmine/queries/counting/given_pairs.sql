-- The given sets of two items, by their codes.
SELECT greatest(a.code, b.code) AS root, least(a.code, b.code) AS partner
FROM sets
JOIN items AS a ON a.item_id = item_ids[1]
JOIN items AS b ON b.item_id = item_ids[2]
WHERE len(item_ids) = 2
