-- A batch of the rules that may be listed, best first.
SELECT event, conditions
FROM rules
WHERE is_eligible AND j_measure * (1 + 1e-9) >= greatest($least_j, general_j * (1 + $gain))
ORDER BY j_measure DESC, conditions, event
LIMIT $batch OFFSET $skipped
