-- The stored form of a comparison.
SELECT test_id, layer, antecedent, consequent, group_id, hits, base, rest_hits, rest_base, p, holm_p, bh_p, all_tests
FROM adjusted
JOIN tests USING (test_id)
