-- The items that a rule may hold, each with a bit for every condition that it meets. A set's roles
-- are the OR of its items'.
SELECT *
FROM (
    SELECT *, CAST($roles{CASE WHEN #1 THEN #2 ELSE 0 END +} 0 AS BIGINT) AS roles
    FROM $described
    $excluded{WHERE NOT (#)}
)
WHERE roles & $unusable <> $unusable
