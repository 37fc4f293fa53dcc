-- Counts against what is expected of them. The p-value bounds the binomial tail by its first term and a
-- geometric series. Sets of k items share an error rate of 1 / 2^(k-1) among all that the frequent items
-- could form. Where customers repeat themselves, their baskets count for less.
SELECT *, productive_p <= $level AND is_clear AS is_significant
FROM (
    SELECT *, CASE WHEN c <= t * chance * (1 + 1e-9) THEN 1 ELSE exp(least(0,
        log_family + lgamma(t + 1) - lgamma(c + 1) - lgamma(t - c + 1) + c * ln(chance) + (t - c) * ln(1 - chance)
        - ln(1 - (t - c) / (c + 1) * chance / (1 - chance))
    )) END AS productive_p
    FROM (SELECT *, hits / repeats AS c, trials / repeats AS t, greatest(1e-300, expected_hits / trials) AS chance FROM counts) AS scaled
    JOIN (
        SELECT size, (size - 1) * ln(2) + ln(sum(exp(lgamma(greatest(items, size) + 1) - lgamma(size + 1) - lgamma(greatest(items, size) - size + 1)))) AS log_family
        FROM (SELECT count(*) AS items FROM itemsets WHERE size = 1 AND is_published GROUP BY group_id) AS frequent
        CROSS JOIN (SELECT unnest(range(2, 41)) AS size) AS sizes
        GROUP BY size
    ) AS families USING (size)
)
