-- Per reading of some text as times: whether it fits them all, and a sum that tells readings apart.
SELECT
    min(text) FILTER ($first IS NULL),
    min(text),
    -- for each reading in readings
    row(count($reading) = count(*), bit_xor(hash(text, $reading))),
FROM (SELECT DISTINCT $text AS text FROM rows)
WHERE text IS NOT NULL
