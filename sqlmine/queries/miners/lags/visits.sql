-- The lines, with their entities and periods numbered.
SELECT $entity AS entity, CAST(floor($period) AS BIGINT) AS period, item_key
FROM lines
WHERE transaction_id IS NOT NULL
