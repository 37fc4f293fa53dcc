-- The indexes of a table, each with the statement that makes it.
SELECT index_name, sql FROM duckdb_indexes() WHERE (database_name, schema_name, table_name) = ($catalog, $schema, $name)
