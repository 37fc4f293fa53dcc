-- The same as sets_by_band.sql, with a join for each item. That runs faster, but is slow to plan for
-- long sets. Item 0, which every basket holds, fills up the shorter ones.
-- An item and a band make one key, or the planner might first join by the band alone.
WITH cells AS (SELECT CAST(item_id AS BIGINT) * 256 + band AS cell, share FROM shares UNION ALL SELECT unnest(range(256)), 1)
SELECT
    itemset_id, band, size, baskets, crowding,
    first.share
        -- for each i in places
        * item_i.share
        AS product,
    1 - first.share
        -- for each i in places
        + 1 - item_i.share
        AS lacking,
    (1 - first.share) * (1 - first.share)
        -- for each i in places
        + (1 - item_i.share) * (1 - item_i.share)
        AS squares
FROM (
    SELECT
        itemset_id, len(item_ids) AS size, item_ids[1] AS item_id,
        -- for each i in places
        CAST(coalesce(item_ids[$i], 0) AS BIGINT) * 256 AS row_i,
    FROM sets
) AS members
JOIN shares AS first USING (item_id)
-- for each i in places
JOIN cells AS item_i ON item_i.cell = row_i + band
