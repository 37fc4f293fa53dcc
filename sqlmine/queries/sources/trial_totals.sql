-- One row: the transactions of some lines, their items, and the lines of the largest transaction.
SELECT
    CAST(coalesce(sum(weight), 0) AS BIGINT),
    (SELECT count(DISTINCT item_key) FROM lines),
    max(size)
FROM (
    SELECT max(weight) AS weight, count(item_key) AS size
    FROM lines
    WHERE transaction_id IS NOT NULL
    GROUP BY transaction_id
)
