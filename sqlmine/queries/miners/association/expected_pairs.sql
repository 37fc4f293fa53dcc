-- Per frequent pair, the count that chance gives when baskets are compared with those of their size.
WITH sized AS MATERIALIZED (
    SELECT group_id, transaction_id, weight, count(DISTINCT item_key) AS basket_size
    FROM lines
    WHERE transaction_id IS NOT NULL
    GROUP BY group_id, transaction_id, weight
),
item_counts AS MATERIALIZED (
    SELECT item_id, group_id, basket_size, CAST(sum(weight) AS DOUBLE) AS baskets
    FROM (SELECT DISTINCT group_id, transaction_id, item_id FROM coded_lines)
    JOIN sized USING (group_id, transaction_id)
    GROUP BY ALL
)
SELECT itemset_id, sum(a.baskets * b.baskets / sizes.baskets) AS expected_count
FROM (SELECT itemset_id, item_ids[1] AS first_id, item_ids[2] AS second_id FROM itemsets WHERE size = 2) AS pairs
JOIN item_counts AS a ON a.item_id = first_id
JOIN item_counts AS b ON b.item_id = second_id AND b.basket_size = a.basket_size
JOIN (SELECT group_id, basket_size, sum(weight) AS baskets FROM sized GROUP BY ALL) AS sizes
    ON sizes.group_id = a.group_id AND sizes.basket_size = a.basket_size
GROUP BY itemset_id
