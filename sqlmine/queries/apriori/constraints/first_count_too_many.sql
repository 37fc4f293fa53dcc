-- The count of the first set past a budget, commonest first.
SELECT support_count FROM sets ORDER BY support_count DESC LIMIT 1 OFFSET $budget
