-- Chosen rows, each followed by the item ids of the sets that it refers to.
SELECT
    chosen.*,
    -- for each i, id in sets
    set_i.item_ids,
FROM chosen
-- for each i, id in sets
JOIN (SELECT itemset_id AS id, item_ids FROM itemsets) AS set_i ON set_i.id = $id
ORDER BY $order
