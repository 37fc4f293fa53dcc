-- Merged baskets: one row per distinct basket of a group, as a bit mask, weighted by how often it
-- occurs. A group's codes are consecutive, so up to 63 of them have a bit each.
SELECT -group_id AS prefix_id, mask, CAST(sum(weight) AS BIGINT) AS weight
FROM (
    SELECT group_id, weight, bit_or(CAST(1 AS BIGINT) << code % 63) AS mask
    FROM coded_lines
    GROUP BY group_id, transaction_id, weight
) AS baskets
GROUP BY group_id, mask
