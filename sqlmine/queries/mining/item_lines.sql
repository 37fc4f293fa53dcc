-- One row per item of a group. An item may repeat in a transaction, so its lines only bound its
-- count from above; level 1 counts exactly.
SELECT group_id, item_key, CAST(sum(weight) AS BIGINT) AS lines
FROM $lines
WHERE transaction_id IS NOT NULL AND item_key IS NOT NULL
GROUP BY ALL
