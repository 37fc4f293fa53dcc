-- The rules that some specialisation might take into the table.
SELECT dense_rank() OVER (ORDER BY conditions) AS antecedent_id, event, conditions, j_measure, general_j
FROM rules
WHERE bound * (1 + 1e-9) >= greatest($least_j, greatest(j_measure, general_j) * (1 + $gain))
    AND bound > greatest(j_measure, general_j) * (1 + 1e-9)
