-- The groups that some view shows.
SELECT *
FROM groups
WHERE group_id IN (
    SELECT group_id FROM itemsets
    -- if comparison
    UNION SELECT group_id FROM comparison
)
