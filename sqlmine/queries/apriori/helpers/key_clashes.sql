-- Keys are hashes, so they are proved distinct before anything relies on them. Also: how many sets
-- are published, and the last id.
SELECT count(key) - count(DISTINCT key), count(*) FILTER (is_published), coalesce(max(itemset_id), 0)
FROM itemsets
