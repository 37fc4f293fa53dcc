-- One row per pair in a basket. Its root is the rarer item, and it is numbered along the
-- triangle of all pairs: root * (root - 1) / 2 + partner.
SELECT base + partner AS pair, weight
FROM (
    SELECT base, unnest(partners) AS partner, weight
    FROM (
        SELECT CAST(root * (root - 1) // 2 AS $pair_type) AS base, partners, weight
        FROM (
            SELECT CAST(codes[place] AS BIGINT) AS root, codes[:place - 1] AS partners, weight
            FROM (
                SELECT codes, unnest(range(2, len(codes) + 1)) AS place, weight
                FROM $baskets
                WHERE len(codes) <= $longest
            )
        )
    )
)
