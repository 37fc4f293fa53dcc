-- The local bitmaps on a cluster. Each task sorts its own baskets by root, which gives every root a
-- run of positions, so nothing but bitmaps is shuffled.
SELECT itemset_id AS owner, block, $words{bit_or(word_#) AS word_#, ...}
FROM (
    SELECT * EXCLUDE (partners), unnest(partners) AS partner
    FROM (
        SELECT partners, CAST(CAST(root AS BIGINT) * (root - 1) // 2 AS $pair_type) AS base, $bit
        FROM (
            SELECT *, row_number() OVER () - 1 AS position
            FROM (
                SELECT root, codes[:place - 1] AS partners
                FROM (
                    SELECT codes, place, codes[place] AS root
                    FROM (SELECT codes, unnest(range(2, len(codes) + 1)) AS place FROM ($part))
                )
                SEMI JOIN (SELECT DISTINCT root FROM $pairs) USING (root)
                ORDER BY within_tasks(root)
            )
        )
    )
) AS occurrences
JOIN $pairs AS pairs ON pairs.pair = base + occurrences.partner
GROUP BY itemset_id, block
