-- One row per slot and block: bits become words, and words a block. Wide words, several to a row,
-- make a bit some five times cheaper to count.
SELECT
    slot,
    CAST(word // $width AS "$index_type") AS block,
    -- for each w in words
    bit_or(CASE WHEN word % $width = $w THEN bit ELSE 0 END) AS word_w,
FROM set_bits
GROUP BY 1, 2
