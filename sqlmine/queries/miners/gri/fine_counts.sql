-- The counts, value by value within the promising buckets and bucket by bucket elsewhere.
SELECT
    antecedent_id, input, code AS first_code, code, true AS is_numeric, sum(weight) AS x,
    -- for each e in events
    sum(hits_e) AS hits_e,
FROM (
    SELECT
        antecedent_id, input, codes[input] AS code, buckets[input] AS bucket, weight,
        -- for each e in events
        hits_e,
    FROM rows
    CROSS JOIN (SELECT * FROM (SELECT DISTINCT antecedent_id, input FROM promising) JOIN antecedents USING (antecedent_id))
    WHERE $covers
)
SEMI JOIN (SELECT antecedent_id, bucket FROM promising JOIN buckets ON code = high) USING (antecedent_id, bucket)
GROUP BY antecedent_id, input, code
UNION ALL
SELECT coarse.*
FROM coarse
ANTI JOIN promising AS fine ON fine.antecedent_id = coarse.antecedent_id AND high = code
