-- The count of each matched set.
SELECT set_id AS itemset_id, CAST(sum(weight) AS BIGINT) AS support_count
FROM matches
JOIN transactions USING (basket)
GROUP BY set_id
