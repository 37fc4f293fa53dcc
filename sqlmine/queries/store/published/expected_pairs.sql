-- The expected counts of the published pairs.
SELECT * FROM $pairs WHERE itemset_id IN (SELECT itemset_id FROM $itemsets WHERE is_published)
