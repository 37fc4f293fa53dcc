-- One row per table or view that the connection can see.
SELECT database_name, schema_name, table_name, false AS is_view, coalesce(comment, '')
FROM duckdb_tables()
UNION ALL
SELECT database_name, schema_name, view_name, true AS is_view, coalesce(comment, '')
FROM duckdb_views()
WHERE NOT internal
