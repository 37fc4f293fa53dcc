-- One row per counted pair, with its number turned back into items. Outsized baskets, whose
-- pairs are too many to list, are counted here, for these pairs only.
WITH pairs AS (
    SELECT root, pair - root * (root - 1) // 2 AS partner, support_count
    FROM (
        SELECT
            CAST(pair AS BIGINT) AS pair,
            CAST(floor((1 + sqrt(1 + 8 * CAST(pair AS DOUBLE))) / 2) AS BIGINT) AS root,
            support_count
        FROM $counts
    )
)
$outsized{,
outsized AS (
    SELECT rowid AS basket, unnest(codes) AS code, weight FROM $baskets WHERE len(codes) > $longest
),
in_outsized AS (
    SELECT root, partner, sum(a.weight) AS extra
    FROM (SELECT * FROM pairs JOIN outsized ON code = root) AS a
    SEMI JOIN outsized AS b ON b.basket = a.basket AND b.code = a.partner
    GROUP BY root, partner
)}
SELECT a.item_id AS left_id, b.item_id AS right_id, support_count $outsized{+ coalesce(extra, 0)} AS support_count
FROM pairs
$outsized{LEFT JOIN in_outsized USING (root, partner)}
JOIN $items AS a ON a.code = pairs.root
JOIN $items AS b ON b.code = pairs.partner
