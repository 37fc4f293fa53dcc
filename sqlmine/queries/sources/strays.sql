-- Per column of text: how many distinct numbers it holds, and its first few other values.
SELECT $cells{
    row(
        count(DISTINCT TRY_CAST(replace(#, ',', '.') AS DOUBLE)),
        min(DISTINCT #, 4) FILTER (NOT coalesce(isfinite(TRY_CAST(replace(#, ',', '.') AS DOUBLE)), false))
    ), ...}
FROM $rows
