-- The lines, with each item in its commonest letter case.
SELECT lines.* REPLACE (spellings.usual AS item_key)
FROM lines
LEFT JOIN (
    SELECT
        item_key,
        first_value(item_key) OVER (
            PARTITION BY lower(CAST(item_key AS VARCHAR)) ORDER BY count(*) DESC, item_key
        ) AS usual
    FROM lines
    GROUP BY item_key
) AS spellings ON spellings.item_key = lines.item_key
