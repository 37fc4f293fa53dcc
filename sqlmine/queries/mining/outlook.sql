-- What a level says about the next: the size of its self-join, how many of those sets have no
-- implied count, and the most perfect extensions of one prefix, of which every combination is
-- frequent too.
SELECT
    CAST(coalesce(sum(siblings * (siblings - 1) // 2), 0) AS BIGINT),
    CAST(coalesce(sum(imperfect * (imperfect - 1) // 2), 0) AS BIGINT),
    coalesce(max(perfect), 0)
FROM (
    SELECT
        count(*) AS siblings,
        count(*) FILTER (NOT is_perfect) AS imperfect,
        count(*) FILTER (is_perfect
            -- for each condition in conditions
            AND $condition
        ) AS perfect
    FROM frequent
    GROUP BY prefix_id
)
