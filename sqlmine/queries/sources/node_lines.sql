-- The lines, once for each node that their item counts towards. A basket's value counts only once.
SELECT
    lines.* REPLACE (
        nodes.item_key AS item_key
        -- if has_values
        , CASE WHEN is_first IS NOT false THEN basket_share END AS basket_share
    ),
    -- if has_values
    lines.item_key AS source_key,
FROM lines
LEFT JOIN nodes ON nodes.source_key = lines.item_key
