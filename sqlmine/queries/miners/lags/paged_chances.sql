-- Per entity and consequent, its chance in each active period of a page.
SELECT entity_id, item_id AS consequent_id, page, times, active, CAST(slots AS DOUBLE) AS slots, list($chance ORDER BY period) AS by_period
FROM habits
-- if levels
JOIN levels USING (item_id)
JOIN pages USING (entity_id)
GROUP BY entity_id, item_id, page, times, active, slots
