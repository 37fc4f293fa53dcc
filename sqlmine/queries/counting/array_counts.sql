-- One row per pair that occurs often enough, counted in an array with a place for every pair.
SELECT pair % $pairs AS pair, $tally AS support_count
FROM occurrences
GROUP BY 1
HAVING $tally >= $minimum
