-- Merged roots: one row per root and distinct mask of its partners, weighted by how often it occurs.
SELECT CAST(root AS INTEGER) AS prefix_id, mask & partner_bits AS mask, CAST($tally AS BIGINT) AS weight
FROM (
    SELECT unnest(codes) AS root, mask, weight
    FROM (
        SELECT codes, weight, list_bit_or(list_transform(codes, lambda code: CASE WHEN code < 63 THEN CAST(1 AS BIGINT) << code ELSE 0 END)) AS mask
        FROM baskets
        WHERE len(codes) BETWEEN 3 AND $longest
    ) AS masked
) AS visits
JOIN (SELECT root, partner_bits FROM roots WHERE can_merge) AS merging USING (root)
WHERE bit_count(mask & partner_bits) > 1
GROUP BY 1, 2
