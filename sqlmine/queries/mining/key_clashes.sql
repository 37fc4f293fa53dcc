-- Keys are hashes, so they are proved distinct before anything relies on them.
SELECT count(*) - count(DISTINCT key) FROM $itemsets
