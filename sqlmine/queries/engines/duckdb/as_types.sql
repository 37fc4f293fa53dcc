-- Some rows, with each column cast to a type.
SELECT $columns{CAST(#1 AS #2) AS #1, ...} FROM $rows
