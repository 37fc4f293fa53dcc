-- Per itemset, the parents of its items.
SELECT itemset_id, list(DISTINCT parent) AS parents
FROM (SELECT itemset_id, unnest(item_ids) AS item_id FROM itemsets) AS members
JOIN items USING (item_id)
JOIN parents AS above USING (item_key)
GROUP BY itemset_id
