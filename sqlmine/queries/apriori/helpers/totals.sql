-- One row: the totals over all groups. The first hash tells one engine's checksums from another's.
SELECT
    CAST(sum(transactions) AS BIGINT),
    [hash('a text of some length', 1) >> 32, CAST(sum(checksum) % 4294967291 AS UBIGINT)],
    CAST(sum(rows_left_out) AS BIGINT),
    min(minimum),
    count(*) FILTER (threshold > by_share AND transactions > 0)
FROM groups
