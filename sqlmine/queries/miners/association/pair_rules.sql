-- Each frequent pair as a rule, so that it has the measures of one.
SELECT
    item_ids[1] AS antecedent_id, item_ids[2] AS consequent_id, support_count, itemset_id,
    -- if expected_pairs
    expected_count,
    -- if not expected_pairs
    NULL AS expected_count,
FROM itemsets
-- if expected_pairs
JOIN expected_pairs USING (itemset_id)
WHERE size = 2 AND is_published
