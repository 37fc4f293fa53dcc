-- The same where such an array would be mostly empty. Pairs share the buckets of a smaller one, and
-- only a pair in a busy bucket can be frequent.
WITH listed AS
    -- if is_large
    NOT
    MATERIALIZED (SELECT pair FROM occurrences),
busy AS (SELECT pair % $buckets AS bucket FROM listed GROUP BY 1 HAVING count(*) >= $minimum)
SELECT pair, count(*) AS support_count
FROM listed
JOIN busy ON bucket = pair % $buckets
GROUP BY pair
HAVING count(*) >= $minimum
