-- The unpublished sets that are a side or the whole of a rule. And for each item, the commonest
-- frequent pair with it, which shows whether the item is closed or maximal.
WITH unpublished AS (SELECT * FROM itemsets WHERE NOT is_published)
SELECT itemset_id
FROM unpublished
WHERE itemset_id IN (SELECT unnest([antecedent_id, consequent_id]) FROM rules) OR key IN (
    SELECT xor(a.key, b.key)
    FROM rules
    JOIN itemsets AS a ON a.itemset_id = antecedent_id
    JOIN itemsets AS b ON b.itemset_id = consequent_id
    WHERE EXISTS (SELECT 1 FROM unpublished)
)
-- if has_kinds
UNION SELECT itemset_id FROM (
    SELECT itemset_id
    FROM (SELECT itemset_id, group_id, support_count, is_published, unnest(item_ids) AS item_id FROM itemsets WHERE size = 2)
    JOIN groups USING (group_id)
    WHERE support_count >= threshold
    QUALIFY row_number() OVER (PARTITION BY item_id ORDER BY support_count DESC, is_published DESC, itemset_id) = 1
)
