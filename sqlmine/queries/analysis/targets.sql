-- The attributes of the rules' consequents.
SELECT DISTINCT attribute
FROM (SELECT unnest(item_ids) AS item_id FROM itemsets WHERE itemset_id IN (SELECT consequent_id FROM rules))
JOIN items USING (item_id)
ORDER BY attribute
