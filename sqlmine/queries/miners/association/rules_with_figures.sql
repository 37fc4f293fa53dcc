-- The rules, with their figures.
SELECT
    antecedent_id, consequent_id, support_count,
    -- for each column in columns
    "$column",
FROM rules
JOIN figures USING (itemset_id)
-- if min_customers
WHERE customers >= $min_customers
