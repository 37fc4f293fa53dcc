-- Per antecedent, period and consequent: the sum, over the entities with the antecedent then, of
-- their periods with the consequent. Periods before $merged are merged into one.
SELECT CAST(base + later_item AS UBIGINT) % $cells AS cell, CAST(sum(times) AS DOUBLE) AS times, count(*) AS entities
FROM (
    SELECT base, unnest(later_items) AS later_item, unnest(their_times) AS times
    FROM (
        SELECT entity_id, (CAST(item_id - 1 AS BIGINT) * $periods + (greatest(period, $merged) - $merged)) * $items - 1 AS base
        FROM antecedents
    )
    JOIN (
        SELECT entity_id, list(item_id) AS later_items, list(times) AS their_times
        FROM (SELECT entity_id, item_id, CAST(count(*) AS INTEGER) AS times FROM consequents GROUP BY ALL)
        GROUP BY entity_id
    ) USING (entity_id)
)
GROUP BY 1
