-- One row per basket, as a bit mask. A group's codes are consecutive, so up to 63 have a bit each.
-- The other items count towards its size: as bits in further words if they are few, else as a list.
SELECT
    -group_id AS prefix_id,
    weight,
    bit_or(CASE WHEN code < $codes THEN CAST(1 AS BIGINT) << code % 63 ELSE 0 END) AS mask,
    CAST(bit_count(mask) AS INTEGER)
        -- for each first in words
        + bit_count(bit_or(CASE WHEN code BETWEEN $first AND $first + 62 THEN CAST(1 AS BIGINT) << (code - $first) ELSE 0 END))
        -- if has_many_others
        + coalesce(len(list_distinct(list(code) FILTER (code >= $codes))), 0)
        AS size
FROM coded_lines
GROUP BY group_id, transaction_id, weight
