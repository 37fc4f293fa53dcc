-- The count of each item.
SELECT items.code, sum(masks.weight) AS support_count
FROM $masks AS masks
JOIN $items AS items ON masks.prefix_id = -items.group_id
WHERE ($words{(word_# & bit_#) | ...}) <> 0
GROUP BY items.code
