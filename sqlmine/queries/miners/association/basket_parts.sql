-- Each basket's value, divided by the items that its lines count towards.
SELECT basket, item_ids, sum(value) AS value
FROM (
    SELECT basket, list(item_id ORDER BY item_id) AS item_ids, min(value) AS value
    FROM (
        SELECT basket, source_key, item_id, sum(value) AS value
        FROM lines
        JOIN (SELECT group_id, item_key, item_id FROM items) USING (group_id, item_key)
        JOIN (SELECT group_id, transaction_id, basket FROM transactions) USING (group_id, transaction_id)
        GROUP BY basket, source_key, item_id
    )
    GROUP BY basket, source_key
)
GROUP BY basket, item_ids
