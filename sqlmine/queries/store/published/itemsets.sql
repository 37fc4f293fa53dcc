-- The published sets, and the others that are needed, of which only the counts are.
SELECT * $is_valued{REPLACE (} $values{CASE WHEN is_published THEN # END AS #, ...} $is_valued{)}
FROM $itemsets
WHERE is_published OR itemset_id IN (SELECT itemset_id FROM $needed)
