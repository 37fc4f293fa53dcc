-- The records of a JSON or JSON Lines file. Every record has a say in the types, if none are given.
SELECT *
FROM read_json(
    $path, format = 'auto', sample_size = -1, map_inference_threshold = -1, field_appearance_threshold = 0,
    maximum_object_size = $largest
    -- if types
    , columns = struct_pack(
        -- for each column, type in types, joined by commas
        "$column" := $type
    )
)
