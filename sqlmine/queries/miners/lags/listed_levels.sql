-- One row per item, with its levels by season.
SELECT item_id, list(coalesce(level, 0) ORDER BY season) AS levels
FROM (SELECT item_id, unnest(range($seasons)) AS season FROM (SELECT DISTINCT item_id FROM levels))
LEFT JOIN levels USING (item_id, season)
GROUP BY item_id
