-- One row per frequent itemset, with its kinds. A superset that was found settles "closed" and
-- "maximal" as false; they are true only if every superset was looked for.
WITH steps AS (
    SELECT
        larger.itemset_id AS larger_id,
        smaller.itemset_id AS smaller_id,
        larger.support_count = coalesce(smaller.support_count, transactions) AS is_tied
    FROM (SELECT itemset_id, group_id, key, support_count, unnest(item_ids) AS item_id FROM itemsets) AS larger
    JOIN groups USING (group_id)
    JOIN items USING (item_id)
    LEFT JOIN itemsets AS smaller ON smaller.key = xor(larger.key, items.key)
    WHERE larger.support_count >= threshold
)
SELECT
    CAST(itemset_id AS BIGINT) AS itemset_id,  -- The itemset
    CAST(CASE WHEN above.is_tied THEN false WHEN is_explored THEN true END AS BOOLEAN) AS is_closed,  -- No superset has the same count; NULL if unknown
    CAST(CASE WHEN above.smaller_id IS NOT NULL THEN false WHEN is_explored THEN true END AS BOOLEAN) AS is_maximal,  -- No superset is frequent; NULL if unknown
    CAST(NOT below.is_tied AS BOOLEAN) AS is_generator,  -- No subset has the same count
    -- for each column, type in extras
    CAST("$column" AS "$type") AS "$column",
FROM (SELECT *, size BETWEEN $explored_from AND $explored_to AS is_explored FROM itemsets WHERE is_published) AS itemsets
JOIN groups USING (group_id)
LEFT JOIN (SELECT smaller_id, bool_or(is_tied) AS is_tied FROM steps GROUP BY smaller_id) AS above ON smaller_id = itemset_id
JOIN (SELECT larger_id, bool_or(is_tied) AS is_tied FROM steps GROUP BY larger_id) AS below ON larger_id = itemset_id
