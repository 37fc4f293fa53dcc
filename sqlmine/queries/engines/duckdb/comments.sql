-- The comments on the columns of some tables and views.
SELECT table_name, column_name, comment
FROM duckdb_columns()
WHERE comment IS NOT NULL AND (
    -- for each catalog, schema, table in tables, joined by OR
    database_name = $catalog AND schema_name = $schema AND table_name = $table
)
