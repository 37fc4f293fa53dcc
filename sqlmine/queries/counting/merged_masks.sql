-- Merged baskets: one row per distinct mask of a group, weighted by how often it occurs.
SELECT -group_id AS prefix_id, mask, CAST(sum(weight) AS BIGINT) AS weight FROM masks GROUP BY group_id, mask
