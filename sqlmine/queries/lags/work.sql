-- A bound on the rows that the joins will yield.
SELECT coalesce(sum(CAST(a.events AS DOUBLE) * greatest(b.items, b.events / b.periods * least($reach, b.periods))), 0)
FROM (SELECT entity_id, count(*) AS events FROM $antecedents GROUP BY entity_id) AS a
JOIN (
    SELECT entity_id, count(*) AS events, count(DISTINCT item_id) AS items, count(DISTINCT period) AS periods
    FROM $consequents
    GROUP BY entity_id
) AS b USING (entity_id)
