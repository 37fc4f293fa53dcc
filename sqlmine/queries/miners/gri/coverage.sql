-- Per given antecedent and target value: its counts, and a signature of the rows that it covers.
SELECT antecedent_id, signature, x, unnest(range(1, len(hits) + 1)) AS event, unnest(hits) AS a
FROM (
    SELECT
        antecedent_id,
        bit_xor(hash(row_id)) AS signature,
        CAST(sum(weight) AS BIGINT) AS x,
        [
            -- for each e in events
            CAST(sum(hits_e) AS BIGINT),
        ] AS hits
    FROM rows
    CROSS JOIN antecedents
    WHERE $covers
    GROUP BY antecedent_id
)
