-- The items of some itemsets. No view shows their lines.
SELECT * REPLACE (CAST(0 AS BIGINT) AS lines) FROM $items WHERE item_id IN (SELECT itemset_id FROM ($itemsets) WHERE size = 1)
