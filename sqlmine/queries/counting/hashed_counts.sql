-- The same in a hash table, for all pairs or for some.
SELECT pair, $tally AS support_count
FROM occurrences
-- if wanted
SEMI JOIN wanted USING (pair)
GROUP BY pair
HAVING $tally >= $minimum
