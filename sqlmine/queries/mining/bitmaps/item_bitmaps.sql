-- An item's spanning bitmap has a bit for every basket of the part. Its blocks are numbered below
-- zero, so that they can share a table with local ones.
SELECT code AS owner, -1 - block AS block, $words{bit_or(word_#) AS word_#, ...}
FROM (
    SELECT * EXCLUDE (codes), unnest(codes) AS code
    FROM (
        SELECT codes, $bit
        FROM (SELECT codes, row_number() OVER () - 1 AS position FROM ($part))
    )
)
GROUP BY ALL
