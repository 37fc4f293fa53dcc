-- Bitmaps with several words to a row, which makes a word some four times cheaper to count.
SELECT
    owner,
    word // $width AS block,
    $words{bit_or(CASE WHEN word % $width = # THEN bits ELSE 0 END) AS word_#, ...}
FROM ($single_words)
GROUP BY owner, block
