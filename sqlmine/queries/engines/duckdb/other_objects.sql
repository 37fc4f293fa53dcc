-- How many objects the database has besides tables and views, and besides our schemas.
SELECT count(*)
FROM (
    SELECT database_name FROM duckdb_functions() WHERE NOT internal
    UNION ALL SELECT database_name FROM duckdb_sequences()
    UNION ALL SELECT database_name FROM duckdb_types() WHERE NOT internal
    UNION ALL SELECT database_name FROM duckdb_schemas() WHERE schema_name NOT IN ('main', $storage)
)
WHERE database_name = current_database()
