-- The given sets as a tree: one row per prefix of their items, rarest first. `set_id` is set where
-- a prefix is a whole set.
WITH paths AS (
    SELECT set_id, list(item_id ORDER BY rank, item_id) AS path
    FROM (SELECT set_id, unnest(item_ids) AS item_id FROM sets)
    JOIN items USING (item_id)
    GROUP BY set_id
),
nodes AS MATERIALIZED (
    SELECT CAST(row_number() OVER (ORDER BY prefix) AS INTEGER) AS node, *
    FROM (
        SELECT path[:depth] AS prefix, max(set_id) FILTER (depth = len(path)) AS set_id, bool_or(depth < len(path)) AS has_children
        FROM (SELECT *, unnest(range(1, len(path) + 1)) AS depth FROM paths)
        GROUP BY prefix
    )
)
SELECT a.node, coalesce(b.node, 0) AS parent, len(a.prefix) AS depth, a.prefix[-1] AS item_id, a.set_id, a.has_children
FROM nodes AS a
LEFT JOIN nodes AS b ON b.prefix = a.prefix[:-2]
