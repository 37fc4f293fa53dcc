-- The connection's current schema, and whether it can be written.
SELECT current_database(), current_schema(), readonly
FROM duckdb_databases()
WHERE database_name = current_database()
