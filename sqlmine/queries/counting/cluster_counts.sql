-- The same on a cluster, with all of a block in one task, where its rows meet without another shuffle.
SELECT left_id, last_item, c.slot, sum((0
    -- for each w in words
    + bit_count(a.word_w & b.word_w
        -- if has_words
        & p.word_w
        )
) * p.weight) AS support_count
FROM (SELECT * FROM prefixes ORDER BY into_tasks(block)) AS p
JOIN (SELECT * FROM candidates WHERE implied_count IS NULL) AS c ON c.prefix_id = p.prefix_id
JOIN (SELECT * FROM bitmaps ORDER BY into_tasks(block)) AS a ON a.slot = c.left_slot AND a.block = p.block
JOIN (SELECT * FROM bitmaps ORDER BY into_tasks(block)) AS b ON b.slot = c.slot AND b.block = p.block
GROUP BY left_id, last_item, c.slot
HAVING support_count >= $minimum
