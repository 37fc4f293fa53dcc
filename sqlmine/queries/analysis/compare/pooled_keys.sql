-- One row per pooled item, as matching wants it.
SELECT item_key, pooled_id AS item_id, row_number() OVER (ORDER BY lines DESC, pooled_id DESC) AS code
FROM (SELECT DISTINCT item_key, lines, pooled_id FROM items)
