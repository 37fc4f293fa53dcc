-- One result's record, under the column names and types of the empty list.
SELECT * FROM no_records
UNION ALL
SELECT * FROM (VALUES ($values))
