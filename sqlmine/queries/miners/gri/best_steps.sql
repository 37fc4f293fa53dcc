-- Every category, and both sides of each numeric column's best cut.
SELECT
    antecedent_id, event, input,
    CASE WHEN is_own THEN low WHEN low = 0 THEN high + 1 ELSE 0 END AS low,
    CASE WHEN is_own THEN high WHEN best.low = 0 THEN $unbounded ELSE best.low - 1 END AS high,
    CASE WHEN is_own THEN antecedent_count ELSE other_x END AS x,
    CASE WHEN is_own THEN support_count ELSE other_a END AS a
FROM (
    SELECT antecedent_id, event, input, unnest(max_by(
        struct_pack(low, high, support_count, antecedent_count, other_x, other_a),
        struct_pack(is_eligible, j_measure, earliest := -CAST(low AS BIGINT) - high)
    ))
    FROM judged
    WHERE is_viable
    GROUP BY antecedent_id, event, input, choice
) AS best, (VALUES (true), (false)) AS sides(is_own)
WHERE is_own OR other_x > 0
