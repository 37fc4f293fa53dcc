-- Per antecedent, the buckets that may hide the best cut of a numeric column. A poor
-- cut may still lead to a good rule, unless it is the last condition.
SELECT DISTINCT antecedent_id, input, high
FROM (
    SELECT *
    FROM corners
    JOIN (SELECT antecedent_id, event, greatest(j_measure, general_j) AS to_beat FROM live) USING (antecedent_id, event)
    QUALIFY j_measure * (1 + 1e-9) >= greatest(
        -- if is_last
        $least_j, to_beat * (1 + $gain),
        0,
        max(CASE WHEN is_cut AND is_eligible THEN j_measure END) OVER (PARTITION BY antecedent_id, event, input)
    )
)
WHERE low < high
