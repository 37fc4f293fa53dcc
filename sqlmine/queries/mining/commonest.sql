-- The commonest item and the commonest pair among the leading items, as (size, count, transactions).
WITH leading_lines AS (
    SELECT DISTINCT group_id, transaction_id, item_key, weight
    FROM $lines AS lines
    SEMI JOIN (SELECT * FROM $item_lines ORDER BY lines DESC, group_id, item_key LIMIT $leading)
        USING (group_id, item_key)
    WHERE transaction_id IS NOT NULL
)
SELECT
    CASE WHEN first_key = second_key THEN 1 ELSE 2 END AS size,
    CAST(support_count AS BIGINT),
    transactions
FROM (
    SELECT a.group_id, a.item_key AS first_key, b.item_key AS second_key, sum(a.weight) AS support_count
    FROM leading_lines AS a
    JOIN leading_lines AS b ON b.group_id = a.group_id AND b.transaction_id = a.transaction_id AND b.item_key >= a.item_key
    GROUP BY ALL
) AS counts
JOIN $groups USING (group_id)
QUALIFY row_number() OVER (PARTITION BY size ORDER BY support_count DESC, transactions) = 1
