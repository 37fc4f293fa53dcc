-- The optimizer passes of this version, but for some.
SELECT name FROM duckdb_optimizers() WHERE name NOT IN ($needed)
