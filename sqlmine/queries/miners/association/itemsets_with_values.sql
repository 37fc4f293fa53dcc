-- The itemsets, with their values.
SELECT itemsets.*, item_value, basket_value FROM $itemsets AS itemsets LEFT JOIN $figures USING (itemset_id)
