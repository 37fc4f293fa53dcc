-- The counts of one level's steps, by itemset.
SELECT itemset_id, CAST(support_count AS BIGINT) AS support_count
FROM ($counts)
JOIN $steps USING (left_id, right_id)
