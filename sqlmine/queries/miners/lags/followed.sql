-- How often each item was followed by each other at each lag. A cell numbers the three.
SELECT CAST(base + later_item AS UBIGINT) % $cells AS cell, count(*) AS support_count
FROM (
    SELECT base, unnest(later_items) AS later_item
    FROM (
        SELECT later_items, (CAST(unnest(items) - 1 AS BIGINT) * $max_lag + (lag - 1)) * $items - 1 AS base
        FROM (
            SELECT entity_id, period, items, unnest(range(1, least($max_lag, $last - period) + 1)) AS lag
            FROM (SELECT entity_id, period, list(item_id) AS items FROM antecedents GROUP BY ALL)
        ) AS now
        JOIN (SELECT entity_id, period, list(item_id) AS later_items FROM consequents GROUP BY ALL) AS later
            ON later.entity_id = now.entity_id AND later.period = now.period + lag
    )
)
GROUP BY 1
