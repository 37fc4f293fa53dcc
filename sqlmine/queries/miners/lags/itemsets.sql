-- The items, as stored itemsets that count their events.
SELECT item_id AS itemset_id, group_id, 1 AS size, support_count, hash(item_id) AS key, [item_id] AS item_ids, label, true AS is_published
FROM items
JOIN (SELECT item_id, count(*) AS support_count FROM events GROUP BY item_id) USING (item_id)
