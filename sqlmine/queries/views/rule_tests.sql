-- One row per rule, with the evidence for it. The intervals are Wilson's, and the delta method's on
-- the logarithm of lift.
SELECT
    CAST(rule_id AS BIGINT) AS rule_id,  -- The rule
    CAST(improvement AS DOUBLE) AS improvement,  -- Confidence minus the best of any more general rule, or the base rate
    CAST(coalesce(improvement <= 0, false) AS BOOLEAN) AS is_redundant,  -- True if it is no improvement
    CAST(fisher_p AS DOUBLE) AS fisher_p,  -- Fisher's exact test, one-sided
    CAST($chi_square_p AS DOUBLE) AS chi_square_p,  -- The chi-square test, two-sided
    CAST(holm_p AS DOUBLE) AS holm_p,  -- fisher_p, adjusted to bound the chance of any false finding
    CAST(bh_p AS DOUBLE) AS bh_p,  -- fisher_p, adjusted to bound the share of false findings
    CAST((a + z * z / 2 - confidence_margin) / (x + z * z) AS DOUBLE) AS confidence_low,  -- 95% interval of confidence, lower end
    CAST(least(1, (a + z * z / 2 + confidence_margin) / (x + z * z)) AS DOUBLE) AS confidence_high,  -- 95% interval of confidence, upper end
    CAST(lift / lift_factor AS DOUBLE) AS lift_low,  -- 95% interval of lift, lower end
    CAST(lift * lift_factor AS DOUBLE) AS lift_high,  -- 95% interval of lift, upper end
    -- for each column, type in extras
    CAST("$column" AS "$type") AS "$column",
FROM (
    SELECT
        *,
        z * sqrt(a * (x - a) / x + z * z / 4) AS confidence_margin,
        exp(z * sqrt(greatest(0, 1 / a - 1 / x - 1 / y + 2 * a / (x * y) - 1 / n))) AS lift_factor
    FROM (SELECT *, CAST(1.959963984540054 AS DOUBLE) AS z FROM tests)
)
