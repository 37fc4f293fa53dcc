-- Columns: the bitmap that holds only the basket at `position`, as its block and that block's
-- words. Wide words, several to a row, make a bit some five times cheaper to count.
CAST(position // $block_bits AS $index_type) AS block,
$words{CASE WHEN position // $word_bits % $width = # THEN CAST(1 AS $word_type) << position % $word_bits ELSE 0 END AS word_#, ...}
