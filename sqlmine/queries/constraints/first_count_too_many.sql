-- The count of the first set past a budget, commonest first.
SELECT support_count
FROM ($levels{SELECT support_count FROM # UNION ALL ...})
ORDER BY support_count DESC
LIMIT 1 OFFSET $budget
