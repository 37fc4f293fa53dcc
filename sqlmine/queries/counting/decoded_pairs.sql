-- Rows about pairs, with each number turned back into a root and a partner.
SELECT *, CAST(pair - CAST(root AS BIGINT) * (root - 1) // 2 AS INTEGER) AS partner
FROM (SELECT *, CAST(floor((1 + sqrt(1 + 8 * CAST(pair AS DOUBLE))) / 2) AS INTEGER) AS root FROM pairs) AS rooted
