-- The sets that rules need and an anchored search skipped: what is left of a set without its anchor.
SELECT CAST(row_number() OVER (ORDER BY size, item_ids) + $last_id AS INTEGER) AS itemset_id, *
FROM (
    SELECT DISTINCT
        size - 1 AS size,
        xor(key, hash(item_id)) AS key,
        list_filter(item_ids, lambda id: id <> item_id) AS item_ids
    FROM (SELECT *, unnest(item_ids) AS item_id FROM itemsets WHERE size > 2) AS sets
    SEMI JOIN (SELECT item_id FROM items WHERE is_anchor) AS anchors USING (item_id)
    ANTI JOIN itemsets AS known ON known.key = xor(sets.key, hash(item_id))
) AS subsets
