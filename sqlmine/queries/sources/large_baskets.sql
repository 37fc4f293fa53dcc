-- One row per transaction with more than so many distinct items.
SELECT group_id, transaction_id, weight
FROM lines
WHERE transaction_id IS NOT NULL
GROUP BY group_id, transaction_id, weight
HAVING count(DISTINCT item_key) > $size
