-- One row per pair that occurs often enough, among those that pass the sieve.
SELECT occurrences.pair, $tally AS support_count
FROM ($occurrences) AS occurrences
$sieves{SEMI JOIN # AS sieve ON sieve.pair = CAST(occurrences.pair AS $bucket_type) % $buckets}
GROUP BY occurrences.pair
HAVING support_count >= $minimum
