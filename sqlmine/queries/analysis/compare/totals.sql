-- Each set's transactions and clusters, in all the groups.
SELECT item_ids, set_id, total, all_clusters
FROM sets
JOIN (SELECT set_id, sum(baskets) AS total, count(*) AS all_clusters FROM counts GROUP BY set_id) USING (set_id)
