-- The comments on the columns of some tables and views.
SELECT table_name, column_name, comment
FROM duckdb_columns()
WHERE ($tables{(database_name = #1 AND schema_name = #2 AND table_name = #3) OR ...}) AND comment IS NOT NULL
