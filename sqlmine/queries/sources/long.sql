-- One row per line of a source that is already in (transaction, item) form.
SELECT 0 AS group_id, $transaction AS transaction_id, $item AS item_key, 1 AS weight
FROM $source
