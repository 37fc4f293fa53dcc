-- A lookup, with its codes in the letter case of the lines' items.
SELECT lookup.* REPLACE (coalesce(spelling, code) AS code)
FROM $lookup AS lookup
LEFT JOIN (SELECT DISTINCT CAST(item_key AS VARCHAR) AS spelling FROM $lines) ON lower(spelling) = lower(code)
