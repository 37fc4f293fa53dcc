-- One row per result.
SELECT
    CAST(name AS VARCHAR) AS name,  -- The prefix of the result's views
    CAST(schema_name AS VARCHAR) AS schema_name,  -- The schema that holds them
    CAST(kind AS VARCHAR) AS kind,  -- The miner that made it
    CAST(source AS VARCHAR) AS source,  -- The table, file or query that was mined
    CAST(settings AS VARCHAR) AS settings,  -- The options, as JSON
    CAST(transactions AS BIGINT) AS transactions,  -- Transactions mined
    CAST(rows_left_out AS BIGINT) AS rows_left_out,  -- Rows with no transaction id
    CAST(is_materialized AS BOOLEAN) AS is_materialized,  -- True if tables stand in place of the views
    CAST(mined_at AS TIMESTAMP) AS mined_at,  -- When it was mined, in UTC
    CAST(format_version AS INTEGER) AS format_version  -- Version of the stored layout
FROM records
