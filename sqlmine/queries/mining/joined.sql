-- The self-join: one row per two frequent sets that differ only in their last item.
SELECT
    a.prefix_id,
    a.itemset_id AS left_id,
    b.itemset_id AS right_id,
    a.rank AS left_rank,
    b.rank AS right_rank,
    xor(a.key, hash(b.last_item)) AS key
    $positions{, a.item_#}
FROM $left AS a
JOIN $frequent AS b ON b.prefix_id = a.prefix_id AND b.rank > a.rank
