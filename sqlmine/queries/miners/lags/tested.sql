-- The stored form of the lags. The p-value is a Poisson tail, which errs on the high side, times the
-- number of pairs and lags.
SELECT
    antecedent_id, consequent_id, lag, support_count, antecedent_count, transactions, expected_count,
    CASE
        WHEN support_count <= expected_count OR expected_count = 0 THEN 1
        WHEN $family * exp(support_count * ln(expected_count) - expected_count - lgamma(support_count + 1)) >= 1 THEN 1
        ELSE least(1, $family * list_sum(list_transform(
            range(support_count, support_count + 30 + CAST(9 * sqrt(expected_count) AS BIGINT)),
            lambda k: exp(k * ln(expected_count) - expected_count - lgamma(k + 1))
        )))
    END AS adjusted_p,
    antecedent_id = consequent_id OR coalesce(a.attribute IN ($exclusive) AND a.attribute = b.attribute, false) AS is_repurchase
FROM (
    SELECT * REPLACE (least($rounded, antecedent_count * (1 - 1e-12)) AS expected_count)
    FROM counts
)
JOIN (SELECT item_id, attribute FROM items) AS a ON a.item_id = antecedent_id
JOIN (SELECT item_id, attribute FROM items) AS b ON b.item_id = consequent_id
