-- One row per root that needs bitmaps, because it is in several frequent pairs. A root whose partners
-- are few and all common sees few distinct baskets, so they are worth merging.
SELECT
    CAST(root AS UINTEGER) AS root,
    CAST(CAST(root AS BIGINT) * (root - 1) // 2 AS "$pair_type") AS first_pair,
    CAST(max(partner) AS UINTEGER) AS last_partner,
    count(*) AS partners,
    least(any_value(items.lines), $baskets) AS baskets,
    bit_or(CAST(1 AS BIGINT) << least(partner, 62)) AS partner_bits,
    max(partner) < 63 AND count(*) < log2(any_value(items.lines)) + 5 AS can_merge
FROM pairs
JOIN items ON code = root
GROUP BY root
HAVING count(*) > 1
