-- Some items, and the commonest of some groups; commonest first.
SELECT item_id, items.group_id, CASE WHEN negated THEN 'not ' ELSE '' END || items.label AS label, negated, support_count, support_count / transactions
FROM items
JOIN itemsets ON itemset_id = item_id
JOIN groups ON groups.group_id = items.group_id
WHERE items.group_id IN ($group_ids) AND (is_published OR item_id IN ($used))
QUALIFY item_id IN ($used)
    OR row_number() OVER (PARTITION BY items.group_id ORDER BY negated, support_count DESC, item_id) <= $most
ORDER BY support_count DESC, item_id
