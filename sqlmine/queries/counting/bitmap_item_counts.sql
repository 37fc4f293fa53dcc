-- The count of each item, from its own bitmap.
SELECT slot AS code, sum((0
    -- for each w in words
    + CAST(bit_count(word_w) AS INTEGER)
) * CAST(CAST(1 AS BIGINT) << block % 64 AS "$count_type")) AS support_count
FROM bitmaps
GROUP BY slot
