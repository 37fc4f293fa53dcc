-- The pairs of short baskets, and one row per pair and block of long ones, weighted by the baskets
-- there that hold it. A block's number gives its weight; see located.sql.
SELECT pair, CAST(weight AS DOUBLE) AS weight FROM occurrences
UNION ALL
SELECT first_pair + CAST(b.slot AS "$pair_type"), (0
    -- for each w in words
    + CAST(bit_count(a.word_w & b.word_w) AS FLOAT)
) * block_weight
FROM (
    SELECT
        *,
        CAST(CAST(slot AS BIGINT) * (slot - 1) // 2 AS "$pair_type") AS first_pair,
        CAST(CAST(1 AS BIGINT) << block % 64 AS DOUBLE) AS block_weight
    FROM bitmaps AS crossed
) AS a
JOIN bitmaps AS b ON b.block = a.block AND b.slot < a.slot
