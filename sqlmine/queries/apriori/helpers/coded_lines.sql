-- One row per line whose item is among these.
SELECT lines.group_id, transaction_id, weight, items.* EXCLUDE (group_id, item_key)
FROM lines
JOIN items ON items.item_key = lines.item_key
    -- if is_grouped
    AND items.group_id = lines.group_id
WHERE transaction_id IS NOT NULL
