-- Pairs by root and partner, each with its number along the triangle; see occurrences.sql.
SELECT *, CAST(CAST(root AS BIGINT) * (root - 1) // 2 + partner AS pair_type) AS pair FROM pairs
