-- Merged baskets: one row per distinct mask of a group, weighted by how often it occurs.
SELECT prefix_id, mask, CAST(sum(weight) AS BIGINT) AS weight FROM masks GROUP BY prefix_id, mask
