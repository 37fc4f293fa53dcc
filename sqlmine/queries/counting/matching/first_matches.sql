-- One row per basket and node of the tree's first level that it holds.
SELECT basket, node, set_id, has_children, rank, value
FROM occurrences
JOIN (SELECT * FROM tree WHERE depth = 1) USING (item_id)
