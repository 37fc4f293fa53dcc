-- One row per key of a JSON object that has each order under its id.
SELECT entry.key AS id, entry.value AS items
FROM (
    SELECT unnest(map_entries(baskets)) AS entry
    FROM read_json($path, records = false, columns = struct_pack(baskets := 'MAP(VARCHAR, JSON)'), maximum_object_size = $largest)
)
