-- One row per transaction, numbered.
SELECT
    CAST(row_number() OVER () AS INTEGER) AS basket,
    *
FROM (
    SELECT
        group_id, transaction_id, weight,
        -- for each total in totals
        $total,
    FROM lines
    WHERE transaction_id IS NOT NULL
    GROUP BY group_id, transaction_id, weight
)
