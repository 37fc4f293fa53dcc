-- The counts, value by value within the promising ranges and bucket by bucket elsewhere.
SELECT antecedent_id, input, codes[input] AS first_code, codes[input] AS code, true AS is_numeric,
    sum(weight) AS x, $events{sum(hits_#) AS hits_#, ...}
FROM $rows, (SELECT * FROM $promising JOIN ($antecedents) USING (antecedent_id))
WHERE codes[input] BETWEEN low AND high AND $covers
GROUP BY antecedent_id, input, codes[input]
UNION ALL
SELECT coarse.*
FROM $coarse AS coarse
ANTI JOIN $promising AS fine
    ON fine.antecedent_id = coarse.antecedent_id AND fine.input = coarse.input AND code BETWEEN low AND high
