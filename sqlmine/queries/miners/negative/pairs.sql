-- The pairs of frequent items that may meet too seldom. `most` bounds what chance can predict, by Cauchy
-- and Schwarz. Two values of one attribute are not news.
WITH singles AS (
    SELECT item_id, attribute, items.group_id, sqrt(squares) AS root
    FROM itemsets
    JOIN items ON item_id = itemset_id
    -- if bands
    JOIN (SELECT item_id, sum(support_count / baskets * support_count) AS squares FROM bands GROUP BY item_id) USING (item_id)
    -- if not bands
    CROSS JOIN LATERAL (SELECT support_count / transactions * support_count AS squares)
    WHERE size = 1 AND is_published
)
SELECT row_number() OVER () AS itemset_id, item_ids, meetings
FROM (
    SELECT [a.item_id, b.item_id] AS item_ids, coalesce(support_count, 0) AS meetings, a.root * b.root * (1 + 1e-9) AS most
    FROM singles AS a
    JOIN singles AS b ON b.group_id = a.group_id AND a.item_id < b.item_id
    LEFT JOIN (SELECT key, support_count FROM itemsets WHERE size = 2) AS met ON key = xor(hash(a.item_id), hash(b.item_id))
    WHERE NOT coalesce(a.attribute IN ($exclusive) AND a.attribute = b.attribute, false)
)
WHERE most >= $min_expected AND meetings <= $max_lift * most
