-- One row per rule, with the evidence for it. The interval of confidence is Wilson's. That of lift joins
-- those of the confidence and the base rate, each wide enough to hold for all the rules that were tried.
-- Wilson's lower end is too high for a few hits among many, so there the arcsine's takes over.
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
    CAST(CASE WHEN lows[1] > 0 THEN lift / exp(sqrt(pow(ln(a / x / lows[1]), 2) + pow(ln((1 - lows[4]) * n / y), 2))) ELSE 0 END AS DOUBLE) AS lift_low,  -- 95% interval of lift for the whole search, lower end
    CAST(CASE WHEN lows[2] > 0 THEN lift * exp(sqrt(pow(ln((1 - lows[3]) * x / a), 2) + pow(ln(y / n / lows[2]), 2))) ELSE CAST('Infinity' AS DOUBLE) END AS DOUBLE) AS lift_high,  -- 95% interval of lift for the whole search, upper end
    CAST(expected_count AS DOUBLE) AS expected_count,  -- The support count that chance and the simpler rules predict
    CAST(a / expected_count AS DOUBLE) AS adjusted_lift,  -- The support count over the expected count
    CAST(a - expected_count AS DOUBLE) AS excess,  -- The support count minus the expected count
    CAST(productive_p AS DOUBLE) AS productive_p,  -- Chance of so high a count, adjusted for the whole search
    CAST(coalesce(is_significant, false) AS BOOLEAN) AS is_significant,  -- True if productive_p is at most 0.05, and the excess is not slight
    -- for each column, type in extras
    CAST("$column" AS "$type") AS "$column",
FROM (
    SELECT
        *,
        z * sqrt(a * (x - a) / x + z * z / 4) AS confidence_margin,
        -- The lower ends of four shares: the confidence, the base rate, and what each lacks of 1.
        list_transform([[a, x], [y, n], [x - a, x], [n - y, n]], lambda s: least(
            (s[1] + w / 2 - sqrt(w * (s[1] * (s[2] - s[1]) / s[2] + w / 4))) / (s[2] + w),
            pow(sin(greatest(0, asin(sqrt(s[1] / s[2])) - sqrt(w / s[2]) / 2)), 2)
        )) AS lows
    FROM (
        -- w is the square of a normal deviate that allows for every rule.
        SELECT *, CAST(1.959963984540054 AS DOUBLE) AS z, 2 * ln(40 * greatest(1, family * layers)) - ln(4 * ln(40 * greatest(1, family * layers))) AS w
        FROM tests
    )
)
