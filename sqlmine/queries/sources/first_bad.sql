-- A value that fails a test, as text, if there is one. An error that was raised would abort the
-- caller's transaction.
SELECT coalesce(CAST($value AS VARCHAR), 'a blank') FROM $rows WHERE NOT coalesce($test, false) LIMIT 1
