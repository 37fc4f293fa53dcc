-- The lines, once for each node that their item counts towards. A basket's value counts only once.
SELECT lines.* REPLACE (
    nodes.item_key AS item_key
    $valued{, CASE WHEN is_first IS NOT false THEN basket_share END AS basket_share}
) $valued{, lines.item_key AS source_key}
FROM $lines AS lines
LEFT JOIN $nodes AS nodes ON nodes.source_key = lines.item_key
