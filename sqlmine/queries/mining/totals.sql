-- One row: the totals over all groups.
SELECT
    CAST(sum(transactions) AS BIGINT),
    CAST(sum(lines) AS BIGINT),
    CAST(sum(rows_left_out) AS BIGINT),
    min(minimum),
    count(*) FILTER (threshold > by_share AND transactions > 0)
FROM $groups
