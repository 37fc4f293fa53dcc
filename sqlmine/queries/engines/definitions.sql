-- The SQL of every view and macro, but for the views of results.
SELECT sql FROM duckdb_views() WHERE NOT internal AND NOT contains(sql, '_sqlmine')
UNION ALL
SELECT macro_definition FROM duckdb_functions() WHERE NOT internal AND macro_definition IS NOT NULL
