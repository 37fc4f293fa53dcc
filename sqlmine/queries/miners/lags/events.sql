-- One row per entity, period and item. Periods count from 0.
SELECT DISTINCT entity_id, CAST(period - $first AS INTEGER) AS period, item_id
FROM visits
JOIN items USING (item_key)
JOIN (SELECT entity, CAST(row_number() OVER () AS INTEGER) AS entity_id FROM (SELECT DISTINCT entity FROM visits)) USING (entity)
