-- One row per distinct basket, as a bit mask of its items, weighted by how often it occurs.
-- A word holds 63 items, to keep clear of the sign.
SELECT -group_id AS prefix_id, $words{word_#, ...}, CAST(sum(weight) AS BIGINT) AS weight
FROM (
    SELECT group_id, weight, $words{bit_or(bit_#) AS word_#, ...}
    FROM ($coded_lines)
    GROUP BY group_id, transaction_id, weight
)
GROUP BY ALL
