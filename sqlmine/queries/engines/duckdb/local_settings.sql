-- The settings for which this connection has a value of its own.
SELECT name FROM duckdb_settings() WHERE scope = 'LOCAL'
