-- Rows with a place, each with its bit and the number of its word. A block is numbered so that its
-- remainder by 64 is its power, and its words are numbered in a row.
SELECT
    * EXCLUDE (place, power),
    CAST((place // $block_bits * 64 + power) * $width + place // $word_bits % $width AS "$index_type") AS word,
    CAST(1 AS "$word_type") << CAST(place % $word_bits AS INTEGER) AS bit
FROM placed
