-- Each pair at the lag with the highest lift, among those that meet the thresholds.
SELECT *
FROM lags
WHERE is_repurchase = $repurchase
    AND support_count >= $min_count
    AND CAST(support_count AS HUGEINT) * $support.denominator >= CAST(transactions AS HUGEINT) * $support.numerator
    AND CAST(support_count AS HUGEINT) * $confidence.denominator >= CAST(antecedent_count AS HUGEINT) * $confidence.numerator
    AND support_count >= $min_lift * expected_count
QUALIFY row_number() OVER (PARTITION BY antecedent_id, consequent_id ORDER BY round(support_count / expected_count, 9) DESC, lag) = 1
