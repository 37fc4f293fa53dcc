-- The sets that need figures: those of rules, and perhaps all that are published.
SELECT itemset_id AS set_id, item_ids, support_count
FROM itemsets
WHERE itemset_id IN (SELECT itemset_id FROM rules)
    -- if has_values
    OR is_published
