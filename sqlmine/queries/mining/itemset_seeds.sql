-- The first seeds of rules: each itemset, as an antecedent with nothing moved out of it yet.
SELECT key AS antecedent_key, item_ids, support_count FROM $itemsets WHERE size > 1
