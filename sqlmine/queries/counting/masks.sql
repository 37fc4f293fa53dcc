-- One row per basket, as a bit mask. A group's codes are consecutive, so up to 63 have a bit each.
SELECT -group_id AS prefix_id, weight, bit_or(CAST(1 AS BIGINT) << code % 63) AS mask
FROM coded_lines
GROUP BY group_id, transaction_id, weight
