-- The first rows, as text.
SELECT $names{CAST(# AS VARCHAR), ...} FROM $rows LIMIT $limit
