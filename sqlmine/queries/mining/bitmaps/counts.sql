-- The count of each candidate within one part: the bits that its two halves share.
SELECT
    left_id,
    right_id,
    sum($words{CAST(bit_count(a.word_# & b.word_#) AS SMALLINT) + ...}) $weights{* #} AS support_count
FROM $left_bitmaps AS a
JOIN $candidates AS candidates ON candidates.left_id = a.owner
JOIN $bitmaps AS b ON b.owner = candidates.right_id AND b.block = a.block
GROUP BY left_id, right_id
