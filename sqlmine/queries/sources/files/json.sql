-- The records of a JSON or JSON Lines file. Every record has a say in the types, if none are given.
read_json(
    $path, format = 'auto', sample_size = -1, map_inference_threshold = -1, field_appearance_threshold = 0
    $given{, columns = struct_pack(#)}
)
