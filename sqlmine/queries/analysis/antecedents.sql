-- The antecedents to look for.
SELECT itemset_id AS set_id, item_ids FROM $itemsets WHERE itemset_id IN (SELECT antecedent_id FROM $offers)
