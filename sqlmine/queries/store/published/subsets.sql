-- The needed sets, and those of one size that lie within a needed or a published set.
SELECT itemset_id FROM needed
UNION
SELECT itemset_id
FROM itemsets
WHERE size = $size AND key IN (
    SELECT xor(larger.key, items.key)
    FROM (
        SELECT key, unnest(item_ids) AS item_id
        FROM itemsets
        WHERE size = $size + 1 AND (is_published OR itemset_id IN (SELECT itemset_id FROM needed))
    ) AS larger
    JOIN items USING (item_id)
)
