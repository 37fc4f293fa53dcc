-- The pruning: one row per joined set that has no infrequent subset. Each anti-join drops one item.
SELECT joined.prefix_id, left_id, right_id, left_rank, right_rank
FROM ($joined) AS joined
$positions{ANTI JOIN $infrequent AS without_# ON without_#.key = xor(joined.key, hash(item_#))
}
