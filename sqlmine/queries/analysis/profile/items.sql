-- Every item, with its support.
SELECT item, label, support_count, support_count / $transactions AS support
FROM (SELECT item_key, CAST(sum(weight) AS BIGINT) AS support_count FROM lines GROUP BY item_key)
JOIN described USING (item_key)
