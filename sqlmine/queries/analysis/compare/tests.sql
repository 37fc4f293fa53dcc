-- One row per item that is frequent, or rule that was found, in any group.
WITH pooled AS (
    SELECT itemset_id, size, label, is_published, list_transform(item_ids, lambda id: pooled_ids[id]) AS items
    FROM itemsets
    CROSS JOIN (SELECT list(pooled_id ORDER BY item_id) AS pooled_ids FROM items AS members)
)
SELECT
    CAST(row_number() OVER (ORDER BY len(if_items), if_items, then_items) AS INTEGER) AS test_id,
    list_sort(list_concat(if_items, then_items)) AS all_items,
    *
FROM (
    SELECT a.items AS if_items, b.items AS then_items, a.label AS antecedent, b.label AS consequent
    FROM rules
    JOIN pooled AS a ON a.itemset_id = antecedent_id
    JOIN pooled AS b ON b.itemset_id = consequent_id
    UNION
    SELECT [], items, '', label FROM pooled WHERE size = 1 AND is_published
)
