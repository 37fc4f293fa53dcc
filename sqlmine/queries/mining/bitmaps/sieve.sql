-- The sieve: pairs share a few counters that fit the cache, and only a pair whose counter reaches
-- the minimum can be frequent. The remainder proves to the planner that an array will do.
SELECT CAST(pair AS UBIGINT) % $buckets AS bucket
FROM ($occurrences)
GROUP BY bucket
HAVING $weighted{sum(weight)} $unweighted{count(*)} >= $minimum
