-- The constraints of a table.
SELECT constraint_text FROM duckdb_constraints() WHERE (database_name, schema_name, table_name) = ($catalog, $schema, $name)
