-- One row per pair that occurs often enough in the listed and the outsized baskets together.
SELECT pair, sum(support_count) AS support_count
FROM (SELECT pair, support_count FROM listed UNION ALL SELECT pair, weight FROM in_outsized) AS both_kinds
GROUP BY pair
HAVING sum(support_count) >= $minimum
