-- The lines, each once.
SELECT DISTINCT group_id, transaction_id, item_key, weight FROM $lines WHERE transaction_id IS NOT NULL
