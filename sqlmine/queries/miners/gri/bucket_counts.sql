-- Per antecedent and bucket, numbered as one cell: the rows that have both, and their hits.
SELECT CAST(base + bucket AS UINTEGER) % $cells AS cell, sum(weight) AS x, $events{sum(hits_#) AS hits_#, ...}
FROM (
    SELECT CAST(antecedent_id * $width AS INTEGER) AS base, unnest(buckets) AS bucket, weight, $events{hits_#, ...}
    FROM $rows, ($antecedents)
    WHERE $covers
)
GROUP BY 1
