-- Count, by bitmaps: one row per candidate that enough transactions hold. Its count is the number of
-- bits that its prefix and its last two items share. FLOATs add exactly at this size, and with no
-- checks for overflow.
SELECT left_id, last_item, c.slot, sum(CAST(0
    -- for each w in words
    + CAST(bit_count(a.word_w & b.word_w
        -- if has_words
        & p.word_w
        ) AS FLOAT)
AS "$count_type") * p.weight) AS support_count
FROM (SELECT left_id, prefix_id, last_item, left_slot, slot FROM candidates WHERE implied_count IS NULL) AS c
JOIN prefixes AS p USING (prefix_id)
JOIN bitmaps AS a ON a.slot = c.left_slot AND a.block = p.block
JOIN bitmaps AS b ON b.slot = c.slot AND b.block = p.block
GROUP BY left_id, last_item, c.slot
HAVING support_count >= $minimum
