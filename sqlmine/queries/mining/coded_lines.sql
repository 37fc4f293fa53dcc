-- One row per line whose item may be frequent.
SELECT lines.transaction_id, lines.weight, items.* EXCLUDE (lines)
FROM $lines AS lines
JOIN $items AS items USING (group_id, item_key)
WHERE lines.transaction_id IS NOT NULL
