-- Per reading of some text as times: whether it fits them all, and a sum that tells readings apart.
SELECT min(text) FILTER ($first IS NULL), min(text), $readings{row(count(#) = count(*), bit_xor(hash(text, #))), ...}
FROM (SELECT DISTINCT $text AS text FROM $lines)
WHERE text IS NOT NULL
