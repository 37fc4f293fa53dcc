-- The p-value of each cell: Fisher's, doubled. With customers, it is no less than that of a test
-- on clusters, whose variance is the larger of the group's own and the pooled estimate: the first
-- discounts one heavy buyer, and the second a handful of customers who never buy.
SELECT
    test_id, layer, layers, family, group_id, hits, base, rest_hits, rest_base,
    least(1, greatest(2 * fisher_p
        -- if clustered_p
        , $clustered_p
    )) AS p
FROM (
    SELECT
        *,
        coalesce(pow(hits / base - rest_hits / nullif(rest_base, 0), 2) / nullif(greatest(
            0,
            spread / (base * base) + (all_spread - spread) / nullif(rest_base * rest_base, 0),
            all_spread / all_base * (1 / base + 1 / nullif(rest_base, 0))
        ), 0), 0) AS z_squared
    FROM (SELECT *, all_hits - hits AS rest_hits, all_base - base AS rest_base FROM tests)
)
