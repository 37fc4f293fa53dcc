-- One row per candidate that is frequent. Its items stay in label order: the new one is merged in.
-- It is a perfect extension if every transaction with its prefix holds it.
SELECT
    new.itemset_id,
    new.left_id AS prefix_id,
    new.right_id,
    new.rank,
    new.last_item,
    xor(a.key, hash(new.last_item)) AS key,
    a.group_id,
    a.minimum,
    new.support_count,
    new.support_count = a.support_count AS is_perfect,
    least(a.item_1, new.last_item) AS item_1,
    $inner{least(a.item_#2, greatest(a.item_#1, new.last_item)) AS item_#2,}
    greatest(a.item_$previous, new.last_item) AS item_$size
FROM $left AS a
JOIN (
    SELECT
        CAST(row_number() OVER (ORDER BY left_id, counts.right_id) + $last_id AS INTEGER) AS itemset_id,
        left_id,
        counts.right_id,
        b.rank,
        b.last_item,
        CAST(counts.support_count AS BIGINT) AS support_count
    FROM ($counts) AS counts
    JOIN $frequent AS b ON b.itemset_id = counts.right_id
    WHERE counts.support_count >= $lowest_minimum AND counts.support_count >= b.minimum
) AS new ON new.left_id = a.itemset_id
