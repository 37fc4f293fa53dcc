-- Local bitmaps, a word to a row. A pair's bitmap has a bit only for each basket of its root, so
-- it is short. A basket's bit is its position in the root's list of baskets.
WITH by_root AS (
    SELECT codes[place] AS root, list(CAST(basket AS BIGINT) * $places + place) AS visits
    FROM (SELECT basket, codes, unnest(range(2, len(codes) + 1)) AS place FROM ($part_in_parallel))
    WHERE codes[place] IN (SELECT root FROM $pairs)
    GROUP BY root
),
tails AS (
    SELECT
        CAST(CAST(root AS BIGINT) * (root - 1) // 2 AS $pair_type) AS base,
        CAST(position // 63 AS INTEGER) AS word,
        CAST(1 AS BIGINT) << position % 63 AS bit,
        codes[:visit % $places - 1] AS partners
    FROM (SELECT root, unnest(visits) AS visit, unnest(range(len(visits))) AS position FROM by_root)
    JOIN ($part) AS part ON basket = CAST(visit // $places AS INTEGER)
)
SELECT itemset_id AS owner, word, bit_or(bit) AS bits
FROM (SELECT base, word, bit, unnest(partners) AS partner FROM tails) AS occurrences
JOIN $pairs AS pairs ON pairs.pair = base + occurrences.partner
GROUP BY itemset_id, word
