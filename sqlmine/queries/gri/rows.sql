-- One row per record: its inputs' codes and buckets, and its weight towards each target value.
SELECT
    row_number() OVER () AS row_id,
    [$inputs{values_#1.code, ...}] AS codes,
    [$inputs{coalesce(values_#1.bucket, 0), ...}] AS buckets,
    weight,
    $events{CASE WHEN #2 = #3 THEN weight ELSE 0 END AS hits_#1, ...}
FROM $records AS records
$inputs{LEFT JOIN (SELECT code, bucket, #3 AS value FROM $values WHERE input = #1) AS values_#1 ON values_#1.value = records.#2
}
