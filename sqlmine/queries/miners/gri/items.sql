-- The conditions and consequents, as stored items.
SELECT
    item_id, 0 AS group_id, item, item AS label, attribute, CAST(NULL AS VARCHAR) AS level, lines, negated,
    hash(item_id) AS key, operator, value, CAST(number AS DOUBLE) AS number
FROM (VALUES
    -- for each row in items, joined by commas
    ($row)
) AS items(item_id, item, attribute, negated, operator, value, number, lines)
