-- The commonest item and the commonest pair among the leading items, as (size, count, transactions).
WITH leading_lines AS (
    SELECT DISTINCT group_id, transaction_id, item_key, weight
    FROM lines AS source
    SEMI JOIN (SELECT * FROM item_lines ORDER BY lines DESC, group_id, item_key LIMIT $leading) AS leaders USING (group_id, item_key)
    WHERE transaction_id IS NOT NULL
)
SELECT size, CAST(support_count AS BIGINT) AS support_count, transactions
FROM (
    SELECT a.group_id, CASE WHEN a.item_key = b.item_key THEN 1 ELSE 2 END AS size, sum(a.weight) AS support_count
    FROM leading_lines AS a
    JOIN leading_lines AS b ON b.group_id = a.group_id AND b.transaction_id = a.transaction_id AND b.item_key >= a.item_key
    GROUP BY a.group_id, a.item_key, b.item_key
) AS counts
JOIN groups USING (group_id)
QUALIFY row_number() OVER (PARTITION BY size ORDER BY counts.support_count DESC, transactions) = 1
