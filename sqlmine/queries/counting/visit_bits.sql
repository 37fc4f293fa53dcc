-- One row per frequent pair in a basket: each visit of a root looks through its basket again.
SELECT pairs.pair AS slot, word, bit
FROM (
    SELECT first_pair, last_partner, word, bit, unnest(codes) AS partner
    FROM visits
    JOIN (SELECT root, first_pair, last_partner FROM roots) AS used USING (root)
    -- if baskets
    JOIN baskets USING (basket)
) AS met
JOIN (SELECT pair FROM pairs) AS pairs ON pairs.pair = first_pair + met.partner
WHERE met.partner <= last_partner
