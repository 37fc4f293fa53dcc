-- One row per item of a hierarchy and level above it.
SELECT DISTINCT *
FROM (
    SELECT
        CAST("$key" AS VARCHAR) AS code,
        unnest([$levels]) AS level,
        unnest([
            -- for each level in levels
            nullif(trim(CAST("$level" AS VARCHAR)), ''),
        ]) AS name
    FROM rows
)
WHERE code IS NOT NULL AND name IS NOT NULL
