-- One row per frequent pair in a basket: each visit of a root looks through its basket again.
SELECT pair AS slot, word, bit
FROM (
    SELECT first_pair + partner AS pair, word, bit
    FROM (
        SELECT first_pair, last_partner, word, bit, unnest(codes) AS partner
        FROM visits
        JOIN (SELECT root, first_pair, last_partner FROM roots) AS used USING (root)
        -- if baskets
        JOIN (SELECT basket, codes FROM baskets) AS contents USING (basket)
    ) AS met
    WHERE partner <= last_partner
) AS near
JOIN (SELECT slot FROM frequent) AS pairs ON slot = pair
