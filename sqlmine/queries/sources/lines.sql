-- One line per row, where a row holds one item.
SELECT
    0 AS group_id, $transaction AS transaction_id, $items AS item_key, $weight AS weight,
    -- for each value, name in carried
    $value AS "$name",
FROM rows
