-- One row per pair in a basket. Its root is the rarer item, which has the higher code, and pairs are
-- numbered along a triangle: root * (root - 1) / 2 + partner. An expression beside unnest would run
-- once for each row that comes out, so `first_pair` has a query of its own.
SELECT first_pair + partner AS pair, weight
FROM (
    SELECT first_pair, root, weight, unnest(codes) AS partner
    FROM (
        SELECT *, CAST(CAST(root AS BIGINT) * (CAST(root AS BIGINT) - 1) // 2 AS "$pair_type") AS first_pair
        FROM (SELECT codes, weight, unnest(codes) AS root FROM baskets WHERE len(codes) BETWEEN 2 AND $longest) AS visits
        -- if roots
        SEMI JOIN roots ON slot = root
    ) AS numbered
) AS both_ways
WHERE partner < root
