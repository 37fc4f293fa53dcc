-- One row per line whose item may be frequent.
SELECT lines.transaction_id, lines.weight, items.* EXCLUDE (lines)
FROM $lines AS lines
JOIN $items AS items ON items.item_key = lines.item_key $grouped{AND items.group_id = lines.group_id}
WHERE lines.transaction_id IS NOT NULL
