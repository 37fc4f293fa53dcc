-- The comments on the columns of some tables and views.
SELECT table_name, column_name, comment
FROM duckdb_columns()
WHERE database_name = $catalog AND schema_name = $schema AND table_name IN ($names) AND comment IS NOT NULL
