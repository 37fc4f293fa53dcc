-- One row per item of one rule, with the set that it belongs to.
SELECT itemset_id, group_id, unnest(item_ids) AS item_id
FROM itemsets
WHERE itemset_id IN ($antecedent_id, $consequent_id)
    AND EXISTS (SELECT 1 FROM rules WHERE antecedent_id = $antecedent_id AND consequent_id = $consequent_id)
