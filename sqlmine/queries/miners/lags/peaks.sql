-- Each pair at the lag with the highest lift, among those that meet the thresholds.
SELECT *
FROM $lags
WHERE is_repurchase = $repurchase
    AND support_count >= $min_count
    AND CAST(support_count AS HUGEINT) * $support_denominator >= CAST(transactions AS HUGEINT) * $support_numerator
    AND CAST(support_count AS HUGEINT) * $denominator >= CAST(antecedent_count AS HUGEINT) * $numerator
    AND support_count >= $min_lift * expected_count
QUALIFY row_number() OVER (PARTITION BY antecedent_id, consequent_id ORDER BY round(support_count / expected_count, 9) DESC, lag) = 1
