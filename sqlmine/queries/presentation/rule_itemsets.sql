-- The itemsets that are the sides of some rules.
SELECT itemset_id, item_ids
FROM itemsets
WHERE itemset_id IN (SELECT unnest([rule_id // $stride, rule_id % $stride]) FROM rules)
