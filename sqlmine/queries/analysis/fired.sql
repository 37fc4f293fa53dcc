-- One row per basket and antecedent that it holds. Every basket holds the empty one.
SELECT basket, set_id AS antecedent_id FROM matches
UNION ALL
SELECT basket, itemset_id FROM transactions JOIN (SELECT * FROM itemsets WHERE size = 0) USING (group_id)
