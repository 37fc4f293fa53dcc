-- The sets that are worth a full test: all pairs, and the larger sets that pass a quick one. Among the
-- baskets with the rest of a set, its first two items must go together, and so must its last two.
-- The binomial's log likelihood ratio must then pass the logarithm of the sets that could be formed.
WITH counts AS (SELECT key, CAST(support_count AS DOUBLE) AS baskets FROM itemsets),
screened AS (
    SELECT itemset_id, group_id, size, support_count, whole.key, item_ids
    FROM (
        SELECT
            itemset_id, group_id, size, support_count, key, item_ids,
            size * ln(greatest(size, mean_items) - size + 1) - lgamma(size + 1) AS needed,
            unnest([keys[item_ids[1]], keys[item_ids[size]]]) AS a_key,
            unnest([keys[item_ids[2]], keys[item_ids[size - 1]]]) AS b_key
        FROM itemsets
        CROSS JOIN (SELECT list(key ORDER BY item_id ASC) AS keys FROM items) AS keyed
        CROSS JOIN (SELECT count(*) / greatest(1, count(DISTINCT group_id)) AS mean_items FROM itemsets WHERE size = 1) AS singles
        WHERE size > 2
    ) AS whole
    JOIN (SELECT key, baskets AS x FROM counts) AS a ON a.key = xor(whole.key, a_key)
    JOIN (SELECT key, baskets AS y FROM counts) AS b ON b.key = xor(whole.key, b_key)
    JOIN (SELECT key, baskets AS n FROM counts) AS z ON z.key = xor(xor(whole.key, a_key), b_key)
    WHERE CASE WHEN support_count >= (1 + $margin) * x * y / n THEN
        support_count * ln(support_count * n / (x * y))
        + (least(x, y) - support_count) * ln(greatest(1e-9, least(x, y) - support_count) / (least(x, y) - x * y / n))
    END > greatest(2, needed)
    GROUP BY ALL
    HAVING count(*) = 2
)
SELECT itemset_id, group_id, size, support_count, key, item_ids FROM itemsets WHERE size = 2
UNION ALL
SELECT * FROM screened
