-- The baskets, with each code once. They stay unsorted: to sort them costs more than it saves.
-- list_distinct is slow for a short list, and looking back is slow for a long one.
SELECT
    -- if short
    CASE
        WHEN len(codes) > $short THEN list_distinct(codes)
        ELSE list_filter(codes, lambda code, place: list_position(codes, code) = place)
        END AS codes,
    -- if not short
    list_distinct(codes) AS codes,
    weight,
    prefix_id,
    -- if not has_rowid
    row_number() OVER () AS rowid,
FROM baskets
