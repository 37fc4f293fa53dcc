-- One row per block of each set that is the prefix of a candidate to count: the baskets that hold both
-- its own prefix and its last item. Empty blocks are left out.
SELECT *
FROM (
    SELECT
        sets.itemset_id AS prefix_id,
        p.block,
        p.weight,
        -- for each w in words
        b.word_w
            -- if has_words
            & p.word_w
            AS word_w,
    FROM sets
    SEMI JOIN (
        SELECT prefix_id AS needed FROM children WHERE NOT (is_perfect AND $may_imply) GROUP BY prefix_id HAVING count(*) > 1
    ) AS parents ON needed = sets.itemset_id
    JOIN prefixes AS p ON p.prefix_id = sets.prefix_id
    JOIN bitmaps AS b ON b.slot = sets.slot AND b.block = p.block
) AS narrowed
WHERE (0
    -- for each w in words
    | word_w
) <> 0
