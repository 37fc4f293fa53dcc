-- One line per row, where a row holds one item.
SELECT 0 AS group_id, $transaction AS transaction_id, $items AS item_key, $weight AS weight $carried{, #1 AS #2}
FROM $rows
