-- The rules, with their figures.
SELECT * EXCLUDE (itemset_id)
FROM $rules
JOIN $figures USING (itemset_id)
$min_customers{WHERE customers >= #}
