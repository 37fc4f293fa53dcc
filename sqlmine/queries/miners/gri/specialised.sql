-- One row per specialised rule. A column takes one category, or one cut in each direction.
-- `general_j` is the best J among its known generalisations; `bound` is the most J that any of its
-- specialisations can have.
SELECT
    event,
    list_sort(list_append(conditions, struct_pack(input, low, high))) AS conditions,
    any_value(is_eligible) AS is_eligible,
    any_value(steps.j_measure) AS j_measure,
    max(greatest(live.j_measure, general_j)) AS general_j,
    any_value(bound) AS bound
FROM judged AS steps
JOIN live USING (antecedent_id, event)
WHERE is_viable AND len(list_filter(conditions, lambda c: c.input = steps.input AND (c.low = steps.low OR c.high = steps.high))) = 0
GROUP BY 1, 2
