-- The pairs of items that no set may hold, both ways round.
SELECT a.item_id AS left_item, b.item_id AS last_item
FROM related
JOIN items AS a ON a.item_key = related.item_key
JOIN items AS b ON b.item_key = related.other_key AND b.group_id = a.group_id
