-- Whether this is the database's only connection, and it holds nothing that could have spilled.
SELECT (FROM duckdb_connection_count()) = 1 AND NOT EXISTS (FROM duckdb_memory() WHERE temporary_storage_bytes > 0)
