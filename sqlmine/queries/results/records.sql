-- The results in one catalog.
SELECT
    result_id, name, schema_name, kind, source, settings, details,
    transactions, rows_left_out, is_materialized, mined_at
FROM $catalog
