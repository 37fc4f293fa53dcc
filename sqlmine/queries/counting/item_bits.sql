-- The items, each with its bit in a mask. A group's codes are consecutive, so up to 63 have a bit each.
-- The items that are not worth counting have theirs in further words, if they are few.
SELECT
    *,
    CASE WHEN code < $codes THEN CAST(1 AS BIGINT) << code % 63 ELSE 0 END AS bit,
    -- for each w in words
    CASE WHEN code >= $codes AND (code - $codes) // 63 = $w THEN CAST(1 AS BIGINT) << (code - $codes) % 63 ELSE 0 END AS bit_w,
FROM items
