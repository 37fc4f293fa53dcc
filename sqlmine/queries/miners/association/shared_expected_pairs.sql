-- The expected counts of the pairs that the views show.
SELECT *
FROM expected_pairs
WHERE itemset_id IN (SELECT itemset_id FROM itemsets WHERE is_published)
