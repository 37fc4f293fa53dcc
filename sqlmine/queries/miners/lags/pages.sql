-- The visits, in pages, so that no list of an entity's periods grows long.
SELECT *, row_number() OVER (PARTITION BY entity_id ORDER BY period) // 256 AS page FROM visits
