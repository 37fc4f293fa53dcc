-- The stored groups of a result that has none.
SELECT 0 AS group_id, CAST($transactions AS BIGINT) AS transactions, CAST($threshold AS BIGINT) AS threshold
