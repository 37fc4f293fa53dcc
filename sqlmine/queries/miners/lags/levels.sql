-- Each item's level in each season that has it: its count over what habits and loads predict.
SELECT item_id, season, seen / predicted AS level
FROM (SELECT item_id, season, count(*) AS seen FROM consequents GROUP BY ALL)
JOIN (SELECT item_id, season, sum(share * $pull) AS predicted FROM habits JOIN visits USING (entity_id) GROUP BY ALL) USING (item_id, season)
