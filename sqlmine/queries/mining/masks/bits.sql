-- Some rows, each with the mask that holds only the item of the given rank.
SELECT
    *,
    $words{CASE WHEN $rank // 63 = # THEN CAST(1 AS BIGINT) << $rank % 63 ELSE 0 END AS bit_#, ...}
FROM $rows
