-- The cells as items and lags.
SELECT
    CAST(cell // $items // $max_lag + 1 AS INTEGER) AS antecedent_id,
    CAST(cell % $items + 1 AS INTEGER) AS consequent_id,
    CAST(cell // $items % $max_lag + 1 AS INTEGER) AS lag,
    support_count
FROM followed
