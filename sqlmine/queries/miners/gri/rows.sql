-- One row per distinct record: its inputs' codes and buckets, and its weight towards each target
-- value. Records with the same inputs meet the same conditions, so they merge.
SELECT
    row_number() OVER () AS row_id,
    [
        -- for each i, cell, form in inputs
        values_i.code,
    ] AS codes,
    [
        -- for each i, cell, form in inputs
        coalesce(values_i.bucket, 0),
    ] AS buckets,
    weight,
    -- for each e, target, value in events
    hits_e,
FROM (
    SELECT
        -- for each i, cell, form in inputs
        "$cell",
        CAST(sum(weight) AS BIGINT) AS weight,
        -- for each e, target, value in events
        CAST(sum(CASE WHEN "$target" = $value THEN weight ELSE 0 END) AS BIGINT) AS hits_e,
    FROM records
    GROUP BY ALL
) AS merged
-- for each i, cell, form in inputs
LEFT JOIN (SELECT code, bucket, "$form" AS value FROM input_values WHERE input = $i) AS values_i ON values_i.value = merged."$cell"
