-- One row per key of a JSON object that lists the items of each basket under its id.
SELECT entry.key AS id, $items AS items
FROM (
    SELECT unnest(map_entries(baskets)) AS entry
    FROM read_json($path, records = false, columns = struct_pack(baskets := 'MAP(VARCHAR, VARCHAR[])'), maximum_object_size = $largest)
)
