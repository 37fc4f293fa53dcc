-- One row per set of a level, with its items as a list.
SELECT itemset_id, $size AS size, support_count, key, [
    -- for each i in places
    item_i,
] AS item_ids
FROM frequent
