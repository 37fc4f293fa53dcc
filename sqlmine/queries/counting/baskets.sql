-- One row per transaction, with its codes as they come.
SELECT
    list(CAST(code AS UINTEGER)) AS codes,
    -- if is_weighted
    any_value(weight) AS weight,
    -- if not is_weighted
    1 AS weight,
    -- if is_grouped
    -group_id AS prefix_id,
    -- if not is_grouped
    0 AS prefix_id,
FROM coded_lines
GROUP BY
    -- if is_grouped
    group_id,
    transaction_id
