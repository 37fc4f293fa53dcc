-- Join: one row per two frequent sets that differ only in their last item. The set on the left gains
-- the commoner of the two items, which keeps the next join small.
-- If either item is in every transaction of the prefix, the count is implied.
SELECT
    a.itemset_id AS left_id,
    a.prefix_id,
    a.last_item AS left_item,
    b.last_item,
    a.slot AS left_slot,
    b.slot,
    xor(a.key, hash(b.last_item)) AS key,
    -- for each i in places
    a.item_i,
    CASE WHEN $may_imply AND (a.is_perfect OR b.is_perfect) THEN least(a.support_count, b.support_count) END AS implied_count
FROM extendable AS a
JOIN frequent AS b ON b.prefix_id = a.prefix_id AND b.slot < a.slot
