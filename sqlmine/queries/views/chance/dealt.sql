-- Per set, the baskets that would hold it if each band's items were dealt at random into its baskets.
-- A basket of a given size has only so much room, so each two items crowd each other. That is Hájek's
-- approximation for samples of a fixed size. Items with no count here are taken to be rare.
-- A cell numbers an item and a band, of which there are under 256. Item 0 fills up the shorter sets.
WITH shares AS MATERIALIZED (
    SELECT
        item_id, band, baskets,
        bands.support_count / baskets AS share,
        squares / baskets - pow(sizes / baskets, 2) AS variance,
        sizes / baskets * (1 - 1 / baskets)
            - sum(bands.support_count / baskets * (bands.support_count - 1) / baskets) OVER (PARTITION BY group_id, band) AS spread
    FROM bands
    JOIN items USING (item_id)
),
cells AS MATERIALIZED (
    SELECT CAST(item_id AS BIGINT) * 256 + band AS cell, share FROM shares UNION ALL SELECT unnest(range(256)), 1
)
SELECT itemset_id, sum(
    baskets * product * pow(greatest(0.01, 1 - crowding * (lacking * lacking - squares) / greatest(1, size * (size - 1))), size * (size - 1) / 2)
) AS dealt
FROM (
    SELECT
        itemset_id, size, baskets, crowding,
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
    JOIN (
        SELECT *, CASE WHEN spread > 1e-9 THEN greatest(0, spread - variance) / (spread * spread) ELSE 0 END AS crowding FROM shares
    ) AS first USING (item_id)
    -- for each i in places
    JOIN cells AS item_i ON item_i.cell = row_i + band
    WHERE band >= least(size, 17)
) AS by_band
GROUP BY itemset_id
