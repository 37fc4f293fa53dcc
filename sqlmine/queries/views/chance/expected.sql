-- Per set, the most that any simpler explanation predicts. Leave out two of its items, a and b, and call
-- the rest Z. Suppose that a and b are unrelated among the baskets with Z. `plain` is the count that
-- follows. Allowing for size, the set is as far above what dealing gives as Z+a is, times as far as Z+b
-- is, over as far as Z is. That alone would not do: where a theme fills the big baskets, dealing
-- expects too little of everything else.
WITH chosen AS MATERIALIZED (SELECT itemset_id, group_id, size, support_count, key, item_ids FROM sets),
lacking AS MATERIALIZED (
    SELECT itemset_id, item_id, items.key AS item_key, xor(members.key, items.key) AS key
    FROM (SELECT itemset_id, key, unnest(item_ids) AS item_id FROM chosen) AS members
    JOIN items USING (item_id)
),
splits AS (
    SELECT itemset_id, a.key AS a_key, b.key AS b_key, xor(a.key, b.item_key) AS z_key
    FROM lacking AS a
    JOIN lacking AS b USING (itemset_id)
    WHERE a.item_id < b.item_id
),
needed AS MATERIALIZED (
    SELECT itemset_id, key, size, support_count, item_ids
    FROM itemsets
    -- if are_few
    WHERE key IN (SELECT key FROM chosen UNION ALL SELECT unnest([a_key, b_key, z_key]) FROM splits)
),
known AS MATERIALIZED (
    SELECT itemset_id, key, CAST(support_count AS DOUBLE) AS seen, CASE WHEN size = 1 THEN support_count ELSE dealt END AS dealt
    FROM needed
    JOIN dealt_counts USING (itemset_id)
)
SELECT * EXCLUDE (most), least(trials, $rounded) AS expected_count
FROM (
    SELECT chosen.*, trials, dealt * ratio AS by_size, greatest(by_size, plain / CASE WHEN size = 2 THEN transactions ELSE 1 END) AS most
    FROM chosen
    JOIN groups USING (group_id)
    JOIN (SELECT itemset_id, dealt FROM known) AS own USING (itemset_id)
    JOIN (
        SELECT
            splits.itemset_id,
            max(a.seen * b.seen / coalesce(z.seen, 1)) AS plain,
            max(a.seen / a.dealt * b.seen / b.dealt * coalesce(z.dealt / z.seen, 1)) AS ratio,
            max(least(a.seen, b.seen)) AS trials
        FROM splits
        JOIN known AS a ON a.key = a_key
        JOIN known AS b ON b.key = b_key
        LEFT JOIN known AS z ON z.key = z_key
        GROUP BY splits.itemset_id
    ) AS simpler USING (itemset_id)
) AS explained
