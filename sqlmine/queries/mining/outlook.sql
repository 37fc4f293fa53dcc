-- What a level says about the next: the size of its self-join, and the most perfect extensions
-- that one prefix has. Every combination of those is frequent too.
SELECT
    CAST(coalesce(sum(siblings * (siblings - 1) // 2), 0) AS BIGINT),
    CAST(coalesce(max(perfect), 0) AS BIGINT)
FROM (
    SELECT count(*) AS siblings, sum(CAST(is_perfect AS INTEGER)) AS perfect
    FROM $frequent
    GROUP BY prefix_id
)
