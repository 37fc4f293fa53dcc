-- The count of each set within one part, from its own bitmap.
SELECT
    left_id,
    right_id,
    sum($words{CAST(bit_count(word_#) AS SMALLINT) + ...}) $weights{* #} AS support_count
FROM $bitmaps
JOIN $sets ON itemset_id = owner
GROUP BY left_id, right_id
