-- Rules with Fisher's exact test: the chance of a count this high if the two sides were independent.
-- It sums the tail that leads away from the mean, until the terms are below 1e-13 of the first.
-- Past 20,000 terms (some 20 million transactions) they change so slowly that each of a sample stands for
-- its neighbours.
SELECT *, least(1, CASE WHEN step = 1 THEN tail ELSE 1 - tail END) AS fisher_p
FROM (
    SELECT
        *,
        coalesce(list_sum(list_transform(range(CAST(start + step * (gap // 2) AS BIGINT), CAST(start + step * terms AS BIGINT), step * gap), lambda k:
            exp(margins - lgamma(k + 1) - lgamma(x - k + 1) - lgamma(y - k + 1) - lgamma(n - x - y + k + 1))
        )), 0) * gap AS tail
    FROM (
        SELECT
            *,
            CASE WHEN step = 1 THEN a ELSE a - 1 END AS start,
            least(
                CASE WHEN step = 1 THEN least(x, y) - a + 1 ELSE a - greatest(0, x + y - n) END,
                ceil(30 + 9 * sqrt(x * y * (n - x) * (n - y) / (n * n * n))),
                CASE WHEN step = 1 AND a < least(x, y)
                    THEN 2 + ceil(35 / ln((a + 1) * (n - x - y + a + 1) / ((x - a) * (y - a)))) END
            ) AS terms,
            1 + 2 * CAST(floor(terms / 20000) AS BIGINT) AS gap,
            lgamma(x + 1) + lgamma(n - x + 1) + lgamma(y + 1) + lgamma(n - y + 1) - lgamma(n + 1) AS margins
        FROM (SELECT *, CASE WHEN n * a > x * y THEN 1 ELSE -1 END AS step FROM rules)
    )
)
