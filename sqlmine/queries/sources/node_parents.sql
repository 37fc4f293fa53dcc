-- What each node belongs to, or spans, at one level.
SELECT DISTINCT item_key, name AS parent
FROM nodes
JOIN ancestry ON code = CAST(source_key AS VARCHAR) AND ancestry.level = $level
