-- For a result that has only the number of each rule's customers: their mean number of its baskets.
SELECT itemset_id, max(support_count / greatest(1, customers)) AS repeats
FROM rules
GROUP BY itemset_id
