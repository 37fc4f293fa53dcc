-- One row: the entities, the seasons, and the periods of all entities that could be followed.
SELECT count(*), max(season) + 1, CAST(sum(last + 1) AS BIGINT)
FROM (SELECT max(season) AS season, min(last) AS last FROM visits GROUP BY entity_id)
