-- Rows with x and a, in the form that the measures want.
SELECT
    *, 0 AS rule_id, '' AS antecedent, '' AS consequent, 0 AS antecedent_size, 0 AS consequent_size,
    hits AS support_count, covered AS antecedent_count, [$totals][event] AS consequent_count, $transactions AS transactions
FROM (SELECT * EXCLUDE (x, a), x AS covered, a AS hits FROM counts)
