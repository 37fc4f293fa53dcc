-- One row per transaction, with its item codes as they come.
SELECT list(code) AS codes, $weight AS weight
FROM ($coded_lines)
GROUP BY $grouped{group_id,} transaction_id
