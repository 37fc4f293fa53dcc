-- The stored form of the groups.
SELECT
    group_id, transactions, threshold,
    -- for each column in columns
    "$column",
FROM groups
-- if names
JOIN names USING (group_id)
