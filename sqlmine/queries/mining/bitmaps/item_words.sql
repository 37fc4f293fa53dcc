-- Each item's bitmap over all the baskets of a part, a word to a row.
SELECT code AS owner, word, bit_or(bit) AS bits
FROM (
    SELECT unnest(codes) AS code, word, bit
    FROM (
        SELECT codes, CAST(position // 63 AS INTEGER) AS word, CAST(1 AS BIGINT) << position % 63 AS bit
        FROM (SELECT codes, row_number() OVER () - 1 AS position FROM ($part))
    )
)
GROUP BY code, word
