-- One row: the work that counting pairs would take, were the items independent. A mask is tested
-- against every commoner item; a list yields only the commoner items that it holds.
SELECT
    coalesce(max(rank), 0) + 1 AS widest_group,
    coalesce(sum(baskets), 0) AS lines,
    coalesce(sum(baskets * commoner_items), 0) AS mask_tests,
    coalesce(sum(baskets * commoner_share), 0) AS pairs
FROM (
    SELECT
        rank,
        baskets,
        count(*) OVER commoner AS commoner_items,
        sum(baskets / transactions) OVER commoner AS commoner_share
    FROM (SELECT group_id, rank, transactions, CAST(least(lines, transactions) AS DOUBLE) AS baskets FROM $items)
    WINDOW commoner AS (PARTITION BY group_id ORDER BY rank DESC ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
)
