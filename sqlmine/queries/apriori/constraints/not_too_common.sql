-- The frequent items with at most a given support.
SELECT frequent.*
FROM frequent
JOIN items ON item_id = last_item
WHERE CAST(support_count AS HUGEINT) * $most.denominator <= CAST(transactions AS HUGEINT) * $most.numerator
