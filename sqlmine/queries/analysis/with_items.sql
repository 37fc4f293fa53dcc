-- Chosen rows, each followed by the item ids of the sets that it refers to.
SELECT chosen.*, $sets{set_#1.item_ids, ...}
FROM ($chosen) AS chosen
$sets{JOIN (SELECT itemset_id AS id, item_ids FROM $itemsets) AS set_#1 ON set_#1.id = #2
}
ORDER BY $order
