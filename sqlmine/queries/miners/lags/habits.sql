-- Per entity and consequent: the number of its active periods that have it, and their share.
SELECT entity_id, item_id, count(*) AS times, times / min(active) AS share
FROM consequents
JOIN visits USING (entity_id, period)
GROUP BY entity_id, item_id
