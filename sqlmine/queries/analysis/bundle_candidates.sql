-- The published sets that more baskets hold than is expected, best first.
SELECT itemset_id, item_ids, expected_count
FROM (
    SELECT itemsets.*, expected_count, itemsets.support_count - expected_count AS excess
    FROM expected
    JOIN itemsets USING (itemset_id)
)
WHERE is_published AND excess > 1e-9 * support_count
ORDER BY $order
