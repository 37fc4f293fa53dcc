-- Measured rules, and whether the form in which each would be reported is wanted and meets the thresholds.
SELECT
    *,
    CASE WHEN is_positive THEN [$positive][event] ELSE [$negative][event] END
        AND lift <> 1
        AND reported >= $minimum
        AND CAST(reported AS "$wide_type") * $confidence.denominator >= CAST(antecedent_count AS "$wide_type") * $confidence.numerator AS is_eligible,
    greatest(support_count, antecedent_count - support_count) >= $minimum AS is_viable,
    greatest(
        CASE WHEN [$positive][event] THEN -support_count * ln(consequent_support) ELSE 0 END,
        CASE WHEN [$negative][event] THEN (support_count - antecedent_count) * ln(1 - consequent_support) ELSE 0 END
    ) / transactions AS bound
FROM (
    SELECT *, lift > 1 AS is_positive, CASE WHEN lift > 1 THEN support_count ELSE antecedent_count - support_count END AS reported
    FROM measured
)
