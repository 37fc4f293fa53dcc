-- The name and SQL of every view, macro and variable, but for the views of results.
SELECT view_name, sql FROM duckdb_views() WHERE NOT internal AND NOT contains(sql, '_sqlmine')
UNION ALL
SELECT function_name, macro_definition FROM duckdb_functions() WHERE NOT internal AND macro_definition IS NOT NULL
UNION ALL
SELECT name, CASE WHEN type = 'VARCHAR' THEN '''' || replace(value, '''', '''''') || '''' ELSE regexp_replace(value, '([^][, '']+)', '''\1''', 'g') END
FROM duckdb_variables()
WHERE value IS NOT NULL
