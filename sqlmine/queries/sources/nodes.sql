-- One row per item of the source and node that it counts towards: itself, and its ancestors at the
-- levels that are mined. An item with no such ancestor stands for itself.
WITH ancestors AS (
    SELECT item_key AS source_key, ancestry.level, name AS item, name AS label, CAST(NULL AS VARCHAR) AS attribute
    FROM dictionary
    JOIN ancestry ON code = CAST(item_key AS VARCHAR)
    WHERE ancestry.level IN ($levels)
)
SELECT
    CAST(dense_rank() OVER (ORDER BY level, item) AS INTEGER) AS item_key,
    row_number() OVER (PARTITION BY source_key ORDER BY level, item) = 1 AS is_first,
    *
FROM (
    SELECT * FROM ancestors
    UNION ALL
    SELECT item_key, $own_level, CAST(item_key AS VARCHAR), label, attribute
    FROM dictionary
    WHERE $own_level IN ($levels) OR item_key NOT IN (SELECT source_key FROM ancestors)
)
