-- Per antecedent, about how many rows the joins will yield: to find what follows it, and to find what
-- its entities have at any time. It is followed up from at most $starts of an entity's periods, and
-- from each it finds an item at most $repeats times.
SELECT
    item_id,
    sum(least(a.events, $starts) * least(b.events / b.periods * least($reach, b.periods), b.items * $repeats)) AS followed,
    sum(least(a.events, $habit_rows) * CAST(b.items AS DOUBLE)) AS habits
FROM (SELECT entity_id, item_id, count(*) AS events FROM antecedents GROUP BY ALL) AS a
JOIN (
    SELECT entity_id, count(*) AS events, count(DISTINCT item_id) AS items, count(DISTINCT period) AS periods
    FROM consequents
    GROUP BY entity_id
) AS b USING (entity_id)
GROUP BY item_id
ORDER BY item_id
