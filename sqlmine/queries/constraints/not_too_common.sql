-- The frequent items with at most a given support.
SELECT frequent.*
FROM $frequent AS frequent
JOIN $groups USING (group_id)
WHERE CAST(support_count AS HUGEINT) * $denominator <= CAST(transactions AS HUGEINT) * $numerator
