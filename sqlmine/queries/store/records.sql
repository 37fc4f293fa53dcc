-- The results in one catalog.
SELECT
    format_version, result_id, name, schema_name, kind, source, settings, details,
    transactions, rows_left_out, is_materialized, mined_at
FROM ledger
