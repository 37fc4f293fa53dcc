-- One row per record, with each cell as a number or as text.
SELECT
    $transaction AS transaction_id,
    $weight AS weight,
    -- for each value, type, name in cells
    CAST($value AS "$type") AS "$name",
FROM rows
