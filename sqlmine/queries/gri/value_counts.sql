-- Per antecedent and value of any input: the rows that have both, and their hits.
SELECT antecedent_id, code, CAST(sum(weight) AS BIGINT) AS x, $events{CAST(sum(hits_#) AS BIGINT) AS hits_#, ...}
FROM (
    SELECT antecedent_id, unnest(codes) AS code, weight, $events{hits_#, ...}
    FROM $rows, ($antecedents)
    WHERE $covers
)
WHERE code IS NOT NULL
GROUP BY antecedent_id, code
