-- The keys of those sets that are not frequent.
SELECT sets.key
FROM ($sets) AS sets
ANTI JOIN $frequent AS frequent ON frequent.key = sets.key
$forbidden{UNION ALL SELECT key FROM #}
