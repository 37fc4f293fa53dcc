-- A pair's local bitmap has a bit only for each basket of its root, so it is short.
SELECT itemset_id AS owner, block, $words{bit_or(word_#) AS word_#, ...}
FROM (
    SELECT root, basket, CAST(CAST(root AS BIGINT) * (root - 1) // 2 AS $pair_type) AS base, $bit
    FROM $visits
) AS visits
JOIN (
    SELECT basket, partner
    FROM (SELECT basket, unnest(codes[:-2]) AS partner FROM ($part))
    SEMI JOIN (SELECT DISTINCT partner FROM $pairs) USING (partner)
) AS lines ON lines.basket = visits.basket AND lines.partner < visits.root
JOIN $pairs AS pairs ON pairs.pair = base + lines.partner
GROUP BY itemset_id, block
