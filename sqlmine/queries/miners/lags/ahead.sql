-- One row per visit with an antecedent, with the load and season of each period ahead of it. They are
-- NULL where its entity is not active.
SELECT
    entity_id, antecedent_ids, size, load, season,
    -- for each i in lags
    loads[$i] AS load_i, seasons[$i] AS season_i,
FROM (
    SELECT now.entity_id, now.period, list(load ORDER BY lag) AS loads, list(season ORDER BY lag) AS seasons
    FROM (SELECT entity_id, period, unnest([$lags]) AS lag FROM (SELECT DISTINCT entity_id, period FROM antecedents)) AS now
    LEFT JOIN visits AS later ON later.entity_id = now.entity_id AND later.period = now.period + lag
    GROUP BY ALL
    HAVING count(load) > 0
)
JOIN visits USING (entity_id, period)
JOIN (SELECT entity_id, period, list(item_id) AS antecedent_ids FROM antecedents GROUP BY ALL) USING (entity_id, period)
