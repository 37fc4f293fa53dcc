-- The commonest pairs among some items.
SELECT item_ids[1], item_ids[2], pairs.support_count, lift
FROM pairs
JOIN (SELECT itemset_id, item_ids FROM itemsets WHERE size = 2) USING (itemset_id)
WHERE item_ids[1] IN ($items) AND item_ids[2] IN ($items)
ORDER BY support DESC, itemset_id
LIMIT $most
