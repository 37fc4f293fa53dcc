-- One row per pair that occurs often enough, of all or of those in some buckets.
SELECT occurrences.pair, $tally AS support_count
FROM occurrences
-- if sieve
JOIN (SELECT pair AS bucket FROM sieve) AS busy ON bucket = occurrences.pair % $buckets
GROUP BY occurrences.pair
HAVING $tally >= $minimum
