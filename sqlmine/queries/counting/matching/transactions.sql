-- One row per transaction, numbered.
SELECT
    CAST(row_number() OVER () AS INTEGER) AS basket,
    *
FROM (
    SELECT group_id, transaction_id, weight $totals{, #}
    FROM $lines
    WHERE transaction_id IS NOT NULL
    GROUP BY group_id, transaction_id, weight
)
