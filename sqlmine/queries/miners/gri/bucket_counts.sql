-- Per antecedent and bucket, numbered as one cell: the rows that have both, and their hits.
SELECT
    CAST(base + bucket AS UINTEGER) % $cells AS cell,
    sum(weight) AS x,
    -- for each e in events
    sum(hits_e) AS hits_e,
FROM (
    SELECT
        CAST(antecedent_id * $width AS INTEGER) AS base,
        unnest(buckets) AS bucket,
        weight,
        -- for each e in events
        hits_e,
    FROM rows
    CROSS JOIN antecedents
    WHERE $covers
)
GROUP BY 1
