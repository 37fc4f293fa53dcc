-- The pairs of nodes of which one is above the other.
SELECT DISTINCT a.item_key, b.item_key AS other_key
FROM $nodes AS a
JOIN $nodes AS b ON b.source_key = a.source_key AND b.level <> a.level
