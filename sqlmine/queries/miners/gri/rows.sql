-- One row per distinct record: its inputs' codes and buckets, and its weight towards each target
-- value. Records with the same inputs meet the same conditions, so they merge.
SELECT
    row_number() OVER () AS row_id,
    [$inputs{values_#1.code, ...}] AS codes,
    [$inputs{coalesce(values_#1.bucket, 0), ...}] AS buckets,
    weight,
    $events{hits_#1, ...}
FROM (
    SELECT
        $inputs{#2, ...},
        CAST(sum(weight) AS BIGINT) AS weight,
        $events{CAST(sum(CASE WHEN #2 = #3 THEN weight ELSE 0 END) AS BIGINT) AS hits_#1, ...}
    FROM $records
    GROUP BY $inputs{#2, ...}
) AS records
$inputs{LEFT JOIN (SELECT code, bucket, #3 AS value FROM $values WHERE input = #1) AS values_#1 ON values_#1.value = records.#2
}
