-- Keep: one row per frequent set of the next size.
--   prefix_id   the set without its last item; sets with one prefix are siblings
--   slot        orders siblings, commonest last item first, and finds that item's bitmap
--   key         the XOR of the items' hashes, so that the key of any subset follows without a join
--   is_perfect  the last item is in every transaction of the prefix
--   item_1 ...  the items in the order of their ids, with the new one merged in
SELECT
    new.itemset_id,
    new.left_id AS prefix_id,
    new.last_item,
    new.slot,
    xor(a.key, hash(new.last_item)) AS key,
    new.support_count,
    new.support_count = a.support_count AS is_perfect,
    least(a.item_1, new.last_item) AS item_1,
    -- for each i, j in neighbours
    least(a.item_j, greatest(a.item_i, new.last_item)) AS item_j,
    -- for each i, j in ending
    greatest(a.item_i, new.last_item) AS item_j,
    -- for each candidates in counted_among
    (SELECT count(*) FROM candidates) AS candidates,
FROM (
    SELECT
        CAST(row_number() OVER (ORDER BY left_id, last_item) + $last_id AS INTEGER) AS itemset_id,
        left_id,
        last_item,
        slot,
        CAST(support_count AS BIGINT) AS support_count
    FROM counted
    -- if is_grouped
    JOIN (SELECT item_id, minimum FROM items) AS own ON item_id = last_item AND support_count >= minimum
) AS new
JOIN frequent AS a ON a.itemset_id = new.left_id
