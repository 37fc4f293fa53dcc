-- One row per item that is frequent, or rule that was found, in any group. Past $most, the rules that
-- were found in the fewest transactions are left out.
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
    SELECT * EXCLUDE (found, is_item), count(*) OVER () AS all_tests
    FROM (
        SELECT if_items, then_items, antecedent, consequent, bool_or(is_item) AS is_item, sum(support_count) AS found
        FROM (
            SELECT a.items AS if_items, b.items AS then_items, a.label AS antecedent, b.label AS consequent, false AS is_item, support_count
            FROM rules
            JOIN pooled AS a ON a.itemset_id = antecedent_id
            JOIN pooled AS b ON b.itemset_id = consequent_id
            UNION ALL
            SELECT [], items, '', label, true, 0 FROM pooled WHERE size = 1 AND is_published
        )
        GROUP BY ALL
    )
    QUALIFY is_item OR row_number() OVER (ORDER BY is_item DESC, found DESC, if_items, then_items) <= $most
)
