"""Running the queries on DuckDB."""
