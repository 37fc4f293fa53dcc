-- The sum, over the entities, of their items times their active periods.
SELECT sum(items * active)
FROM (SELECT entity_id, count(DISTINCT item_id) AS items FROM events GROUP BY entity_id)
JOIN (SELECT DISTINCT entity_id, active FROM visits) USING (entity_id)
