-- A transaction whose lines differ in weight, if there is one.
SELECT CAST(transaction_id AS VARCHAR)
FROM lines
WHERE transaction_id IS NOT NULL
GROUP BY group_id, transaction_id
HAVING min(weight) < max(weight)
ORDER BY 1
LIMIT 1
