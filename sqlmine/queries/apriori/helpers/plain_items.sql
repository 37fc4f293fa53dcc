-- The items, where each is its own label.
SELECT
    *,
    item_key AS item,
    CAST(item_key AS VARCHAR) AS label,
    CAST(NULL AS VARCHAR) AS attribute,
    CAST(NULL AS VARCHAR) AS level
FROM item_lines
