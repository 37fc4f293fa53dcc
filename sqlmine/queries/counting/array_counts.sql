-- One row per bucket of pairs that occurs often enough. The remainder proves to the planner that an
-- array will do. With a bucket for every pair the counts are exact. With fewer they are a sieve: only
-- a pair in a busy bucket can be frequent.
SELECT pair % $buckets AS pair, $tally AS support_count
FROM occurrences
GROUP BY 1
HAVING $tally >= $minimum
