-- Sets of several items that more baskets hold than if the items were independent.
SELECT
    itemset_id,
    label AS items,
    size,
    support_count,
    expected_count,
    support_count - expected_count AS excess,
    support_count / expected_count AS lift,
    item_ids,
    -- for each column in extras
    "$column",
FROM (
    SELECT *, transactions * list_product(list_transform(item_ids, lambda id: supports[id])) AS expected_count
    FROM itemsets
    JOIN groups USING (group_id)
    CROSS JOIN (
        SELECT list(support ORDER BY id) AS supports
        FROM (SELECT unnest(range(1, max(itemset_id) + 1)) AS id FROM itemsets WHERE size = 1)
        LEFT JOIN (SELECT itemset_id AS id, support_count / transactions AS support FROM itemsets JOIN groups USING (group_id) WHERE size = 1) USING (id)
    )
    WHERE size > 1 AND is_published
        -- if only
        AND itemset_id IN ($only)
        -- if used
        AND len(list_filter(item_ids, lambda id: id IN ($used))) = 0
)
WHERE support_count > expected_count * (1 + 1e-12)
