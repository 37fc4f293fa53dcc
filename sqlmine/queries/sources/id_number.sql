-- An id as the number that it spells, or -1 if that would lose anything, such as a leading zero.
SELECT CASE
    WHEN "$id" = CAST(TRY_CAST("$id" AS BIGINT) AS VARCHAR) THEN CAST("$id" AS BIGINT)
    WHEN "$id" IS NOT NULL THEN -1
END
