-- Per set, the transactions that would hold it if its items were independent.
SELECT itemset_id, min(transactions) * exp(sum(ln(support_count / transactions))) AS dealt
FROM (SELECT itemset_id, unnest(item_ids) AS item_id FROM sets) AS members
JOIN (SELECT itemset_id AS item_id, group_id, support_count FROM itemsets WHERE size = 1) AS singles USING (item_id)
JOIN groups USING (group_id)
GROUP BY itemset_id
