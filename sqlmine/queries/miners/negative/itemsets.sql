-- The frequent sets, and the absence of each frequent item.
SELECT * FROM itemsets WHERE is_published
UNION ALL
SELECT itemsets.* REPLACE (
    itemset_id + $offset AS itemset_id,
    transactions - support_count AS support_count,
    hash(itemset_id + $offset) AS key,
    [itemset_id + $offset] AS item_ids,
    'not ' || label AS label,
    false AS is_published
)
FROM itemsets
JOIN groups USING (group_id)
WHERE is_published AND size = 1
