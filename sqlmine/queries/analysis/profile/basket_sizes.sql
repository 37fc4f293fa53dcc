-- Per basket size: the baskets of that size, and of that size or less.
SELECT size, CAST(sum(weight) AS BIGINT), CAST(sum(sum(weight)) OVER (ORDER BY size) AS BIGINT)
FROM (SELECT weight, count(item_key) AS size FROM lines GROUP BY transaction_id, weight)
GROUP BY size
ORDER BY size
