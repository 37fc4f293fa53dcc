-- Per set, the baskets that hold it, cut down to the items that may extend it. Baskets that then
-- look alike merge into one weighted row, so the table shrinks as the sets grow.
SELECT
    sets.left_id AS prefix_id,
    $words{word_# & wanted_# AS word_#, ...},
    CAST(sum(weight) AS BIGINT) AS weight
FROM $masks AS masks
JOIN ($extensions) AS sets ON sets.prefix_id = masks.prefix_id
WHERE ($words{(word_# & bit_#) | ...}) <> 0 AND ($words{(word_# & wanted_#) | ...}) <> 0
GROUP BY ALL
