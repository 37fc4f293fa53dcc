-- The count of each set in each cluster.
SELECT set_id, group_id, cluster, CAST(sum(weight) AS DOUBLE) AS baskets
FROM (SELECT set_id, basket FROM matches UNION ALL SELECT 0, basket FROM clusters)
JOIN clusters USING (basket)
GROUP BY set_id, group_id, cluster
