-- Join: one row per two frequent sets that differ only in their last item. The set on the left gains
-- the commoner of the two items, which keeps the next join small. `shared_1 ...` are the items that
-- the two have in common. If either last item is in every transaction of these, the count is implied.
SELECT
    a.itemset_id AS left_id,
    a.prefix_id,
    a.last_item AS left_item,
    b.last_item,
    a.slot AS left_slot,
    b.slot,
    xor(a.key, hash(b.last_item)) AS key,
    -- for each i, j in neighbours
    CASE WHEN a.item_i < a.last_item THEN a.item_i ELSE a.item_j END AS shared_i,
    -- if has_implied
    CASE WHEN a.is_perfect OR b.is_perfect THEN least(a.support_count, b.support_count) END AS implied_count,
    -- if not has_implied
    CAST(NULL AS BIGINT) AS implied_count,
FROM extendable AS a
JOIN frequent AS b ON b.prefix_id = a.prefix_id AND b.slot < a.slot
