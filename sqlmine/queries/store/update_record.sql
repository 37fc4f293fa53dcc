-- Rewrites the parts of a record that can change.
UPDATE "$ledger" SET is_materialized = $now, details = $details, format_version = $version WHERE result_id = $id
