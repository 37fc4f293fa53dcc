-- How many sets of the next level are sure to be frequent. Two siblings share at least as many
-- transactions as their counts add up to beyond their prefix's.
SELECT count(*)
FROM (
    SELECT frequent.prefix_id, frequent.slot, minimum + prefixes.support_count - frequent.support_count AS needed
    FROM frequent
    JOIN prefixes ON prefixes.itemset_id = frequent.prefix_id
    JOIN items ON item_id = frequent.last_item
) AS a
JOIN frequent AS b ON b.prefix_id = a.prefix_id AND b.slot < a.slot AND b.support_count >= needed
