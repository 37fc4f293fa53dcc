-- The pairs of frequent items of which one is above the other in the hierarchy.
SELECT DISTINCT [least(a.item_id, b.item_id), greatest(a.item_id, b.item_id)] AS item_ids
FROM related
JOIN items AS a ON a.item_key = related.item_key
JOIN items AS b ON b.item_key = related.other_key AND b.group_id = a.group_id
