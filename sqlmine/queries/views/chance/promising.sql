-- The sets that are worth a full test: all pairs, and the larger sets whose first two items clearly go
-- together among the baskets with the rest. The more sets there are, the clearer that must be.
WITH keyed AS (SELECT list(key ORDER BY item_id ASC) AS keys, (SELECT ln(80 + 80 * count(*)) FROM itemsets WHERE size > 2) AS clarity FROM items)
SELECT itemset_id, group_id, size, support_count, key, item_ids FROM itemsets WHERE size = 2
UNION ALL
SELECT itemset_id, group_id, size, whole.support_count, whole.key, item_ids
FROM (
    SELECT *, keys[item_ids[1]] AS a_key, keys[item_ids[2]] AS b_key FROM itemsets CROSS JOIN keyed WHERE size > 2
) AS whole
JOIN (SELECT key, CAST(support_count AS DOUBLE) AS x FROM itemsets) AS a ON a.key = xor(whole.key, a_key)
JOIN (SELECT key, CAST(support_count AS DOUBLE) AS y FROM itemsets) AS b ON b.key = xor(whole.key, b_key)
JOIN (SELECT key, CAST(support_count AS DOUBLE) AS n FROM itemsets) AS z ON z.key = xor(xor(whole.key, a_key), b_key)
WHERE whole.support_count - x * y / n > greatest($margin * x * y / n, sqrt(clarity * x * y / n * (1 - greatest(x, y) / n)))
