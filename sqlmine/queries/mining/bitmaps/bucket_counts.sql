-- One row per busy bucket of pairs. The remainder proves to the planner that an array will do.
-- With as many buckets as pairs the counts are exact. With fewer they are a sieve: only a pair
-- whose bucket reaches the minimum can be frequent.
SELECT CAST(pair AS $bucket_type) % $buckets AS pair, $tally AS support_count
FROM ($occurrences)
GROUP BY 1
HAVING support_count >= $minimum
