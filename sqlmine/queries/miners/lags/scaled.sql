-- The habits, each with the factor by which its chances add up to its times.
SELECT entity_id, item_id, times, share, times / sum($pull * level) AS scale
FROM habits
JOIN visits USING (entity_id)
JOIN levels USING (item_id, season)
GROUP BY entity_id, item_id, times, share
