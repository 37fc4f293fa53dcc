-- One row per entity, period and item.
SELECT DISTINCT entity_id, visits.period, visits.season, last, item_id
FROM timed
JOIN items USING (item_key)
JOIN visits ON visits.entity = timed.entity AND visits.period = timed.period - $first
