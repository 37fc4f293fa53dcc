-- The values of a target, with their counts.
SELECT $target, CAST(sum(weight) AS BIGINT) FROM records GROUP BY 1 ORDER BY 1 LIMIT $most
