-- The rules, with their figures.
SELECT * EXCLUDE (itemset_id)
FROM rules
JOIN figures USING (itemset_id)
-- if min_customers
WHERE customers >= $min_customers
