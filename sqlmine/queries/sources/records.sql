-- One row per record, with each cell as a number or as text.
SELECT $transaction AS transaction_id, $weight AS weight $cells{, #1 AS #2}
FROM $rows
