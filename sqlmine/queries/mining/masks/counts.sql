-- The count of each candidate: the weight of its left set's masks that hold its last item.
SELECT left_id, right_id, sum(weight) AS support_count
FROM $masks AS masks
JOIN ($candidates) AS candidates ON candidates.left_id = masks.prefix_id
WHERE ($words{(word_# & bit_#) | ...}) <> 0
GROUP BY left_id, right_id
