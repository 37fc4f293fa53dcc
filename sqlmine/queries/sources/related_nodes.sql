-- The pairs of nodes of which one is above the other: it holds all of the other's items in the
-- hierarchy. Levels need not nest, so a brand and a department that only share items are no such pair.
WITH members AS (
    SELECT item_key, code, nodes.level
    FROM (SELECT DISTINCT item_key, level, item FROM nodes) AS nodes
    JOIN ancestry ON ancestry.level = nodes.level AND ancestry.name = nodes.item
),
below AS (
    SELECT a.item_key AS lower_key, b.item_key AS upper_key
    FROM (SELECT *, count(*) OVER (PARTITION BY item_key) AS items FROM members) AS a
    JOIN members AS b ON b.code = a.code AND b.level <> a.level
    GROUP BY a.item_key, b.item_key, a.items
    HAVING count(*) = a.items
    UNION ALL
    SELECT a.item_key, b.item_key
    FROM nodes AS a
    JOIN nodes AS b ON b.source_key = a.source_key AND b.level <> a.level
    WHERE a.level = $own_level
)
SELECT lower_key AS item_key, upper_key AS other_key FROM below
UNION
SELECT upper_key, lower_key FROM below
