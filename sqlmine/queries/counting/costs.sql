-- One row, for choosing a method: the most items in a group, the lines, the pairs that lists would
-- hold were the items independent, and the pairs of items times the blocks that masks would need.
SELECT
    coalesce(max(items), 0),
    coalesce(sum(lines), 0),
    coalesce(sum(lines * lines / transactions / 2), 0),
    coalesce(sum(items * items / 2 * ceil(transactions / $block_bits)), 0)
FROM (
    SELECT
        count(*) AS items,
        sum(CAST(least(lines, transactions) AS DOUBLE)) AS lines,
        CAST(transactions AS DOUBLE) AS transactions
    FROM items AS coded
    GROUP BY group_id, coded.transactions
)
