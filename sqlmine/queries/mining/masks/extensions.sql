-- One row per set that has candidates: the mask of the items that may extend it.
SELECT prefix_id, left_id, left_rank, $words{bit_or(bit_#) AS wanted_#, ...}
FROM ($candidates)
GROUP BY ALL
