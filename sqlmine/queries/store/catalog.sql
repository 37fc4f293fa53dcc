-- The list of results, empty. `details` is JSON for sqlmine itself; `script` is what `explain` shows.
SELECT
    CAST(NULL AS INTEGER) AS result_id,
    CAST(NULL AS VARCHAR) AS name,
    CAST(NULL AS VARCHAR) AS schema_name,
    CAST(NULL AS VARCHAR) AS kind,
    CAST(NULL AS VARCHAR) AS source,
    CAST(NULL AS VARCHAR) AS settings,
    CAST(NULL AS BIGINT) AS transactions,
    CAST(NULL AS BIGINT) AS rows_left_out,
    CAST(NULL AS BOOLEAN) AS is_materialized,
    CAST(NULL AS TIMESTAMP) AS mined_at,
    CAST(NULL AS INTEGER) AS format_version,
    CAST(NULL AS VARCHAR) AS details,
    CAST(NULL AS VARCHAR) AS script
LIMIT 0
