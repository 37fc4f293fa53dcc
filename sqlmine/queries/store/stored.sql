-- A scratch table that is stored as it is.
SELECT * FROM $table
