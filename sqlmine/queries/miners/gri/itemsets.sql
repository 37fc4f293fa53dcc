-- The rules' sides and wholes, as stored itemsets.
SELECT
    itemset_id, 0 AS group_id, len(item_ids) AS size, CAST(support_count AS BIGINT) AS support_count,
    list_aggregate(list_transform(item_ids, lambda id: hash(id)), 'bit_xor') AS key,
    item_ids, label, true AS is_published
FROM (VALUES
    -- for each number, members, text, count in itemsets, joined by commas
    ($number, [$members], $text, $count)
) AS itemsets(itemset_id, item_ids, label, support_count)
