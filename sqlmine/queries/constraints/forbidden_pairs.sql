-- The pairs that no set may hold, rarer item first.
SELECT a.item_id AS left_id, b.item_id AS right_id, xor(hash(a.item_id), hash(b.item_id)) AS key
FROM $related AS related
JOIN $items AS a ON a.item_key = related.item_key
JOIN $items AS b ON b.item_key = related.other_key AND b.group_id = a.group_id
WHERE a.rank < b.rank
