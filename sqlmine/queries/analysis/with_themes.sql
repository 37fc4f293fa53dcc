-- The itemsets, and the themes as if they were.
SELECT CAST(itemset_id AS BIGINT) AS itemset_id, item_ids FROM itemsets
UNION ALL
SELECT -(CAST(antecedent_id AS BIGINT) * $stride + consequent_id), theme_ids FROM themes
