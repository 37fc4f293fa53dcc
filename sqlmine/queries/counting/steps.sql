-- Given sets as the counters want them: each is made of two halves, which lack its last item and
-- its last but one. Every subset of a given set is given too.
WITH ends AS (
    SELECT itemset_id, size, key, max_by(item_key, rank, 2) AS item_keys, max(rank, 2) AS ranks
    FROM (SELECT itemset_id, size, key, unnest(item_ids) AS item_id FROM $sets WHERE size > 1)
    JOIN (SELECT item_id, rank, key AS item_key FROM $items JOIN $singles ON itemset_id = item_id) USING (item_id)
    GROUP BY itemset_id, size, key
),
everything AS (SELECT itemset_id, group_id, key FROM $sets WHERE size > 1 UNION ALL SELECT itemset_id, group_id, key FROM $singles)
SELECT
    ends.itemset_id,
    ends.size,
    coalesce(prefix.itemset_id, -a.group_id) AS prefix_id,
    a.itemset_id AS left_id,
    b.itemset_id AS right_id,
    ranks[2] AS left_rank,
    ranks[1] AS right_rank
FROM ends
JOIN everything AS a ON a.key = xor(ends.key, item_keys[1])
JOIN everything AS b ON b.key = xor(ends.key, item_keys[2])
LEFT JOIN everything AS prefix ON prefix.key = xor(a.key, item_keys[2])
