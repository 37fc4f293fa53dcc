-- One row per item of a hierarchy and level above it.
SELECT DISTINCT *
FROM (
    SELECT
        CAST($key AS VARCHAR) AS code,
        unnest([$levels{#2, ...}]) AS level,
        unnest([$levels{nullif(trim(CAST(#1 AS VARCHAR)), ''), ...}]) AS name
    FROM $rows
)
WHERE code IS NOT NULL AND name IS NOT NULL
