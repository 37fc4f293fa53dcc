-- Merged baskets as lists of codes, for a search with one group.
SELECT
    list_filter(list_transform(range(63), lambda code: CAST(code AS UINTEGER)), lambda code: (mask >> code) & 1 = 1) AS codes,
    weight,
    prefix_id,
    -- if not has_rowid
    row_number() OVER () AS rowid,
FROM masks
