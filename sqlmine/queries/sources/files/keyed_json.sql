-- One row per key of a JSON object that has each order under its id. Listed items keep their spelling.
SELECT
    entry.key AS id,
    CASE
        WHEN json_type(entry.value, '$[0]') NOT IN ('OBJECT', 'ARRAY') THEN to_json(CAST(entry.value AS VARCHAR[]))
        ELSE entry.value
    END AS items
FROM (
    SELECT unnest(map_entries(baskets)) AS entry
    FROM read_json($path, records = false, columns = struct_pack(baskets := 'MAP(VARCHAR, JSON)'), maximum_object_size = $largest)
)
