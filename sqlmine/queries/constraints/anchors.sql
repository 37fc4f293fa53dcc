-- The frequent items that sets may start from.
SELECT * FROM $frequent SEMI JOIN (SELECT item_id FROM $items WHERE is_anchor) ON item_id = itemset_id
