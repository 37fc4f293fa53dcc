-- Among the rows with a true class: their number, and the share right by the rules and by the commonest class.
SELECT
    CAST(sum(weight) AS BIGINT),
    sum(CASE WHEN predicted = actual THEN weight ELSE 0 END) / sum(weight),
    sum(CASE WHEN commonest = actual THEN weight ELSE 0 END) / sum(weight)
FROM predictions
WHERE actual IS NOT NULL
