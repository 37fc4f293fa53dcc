-- The baskets, each with its size, and then without the items that are not worth counting.
SELECT
    -- if has_others
    list_filter(codes, lambda code: code < $codes) AS codes,
    -- if not has_others
    codes,
    CAST(len(codes) AS INTEGER) AS size,
    * EXCLUDE (codes)
FROM baskets
