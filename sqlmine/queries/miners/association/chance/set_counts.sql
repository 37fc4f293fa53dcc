-- Sets as the test wants them. Two very common items have no room to meet a tenth more often, so it is
-- enough that they part a tenth less often.
SELECT
    *,
    support_count AS hits,
    expected_count AS expected_hits,
    support_count - expected_count >= $margin * least(expected_count, CASE WHEN size = 2 THEN trials - expected_count END) AS is_clear,
    -- if not repeats
    1 AS repeats,
FROM expected
-- if repeats
JOIN repeats AS by_customer USING (itemset_id)
