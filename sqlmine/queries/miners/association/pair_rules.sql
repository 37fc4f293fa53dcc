-- Each frequent pair as a rule, so that it has the measures of one.
SELECT item_ids[1] AS antecedent_id, item_ids[2] AS consequent_id, support_count, itemset_id, $rounded AS dealt
FROM pairs
LEFT JOIN dealt_counts USING (itemset_id)
