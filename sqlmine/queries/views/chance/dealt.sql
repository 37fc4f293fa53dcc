-- Per set, the baskets that would hold it if each band's items were dealt at random into its baskets.
-- A basket of a given size has only so much room, so each two items crowd each other. That is Hájek's
-- approximation for samples of a fixed size. Items with no count here are taken to be rare.
SELECT itemset_id, sum(dealt) AS dealt
FROM (
    SELECT
        itemset_id,
        min(baskets) * exp(sum(log_share)) * pow(
            greatest(0.01, 1 - min(crowding) * (pow(sum(lacking), 2) - sum(lacking * lacking)) / greatest(1, size * (size - 1))),
            size * (size - 1) / 2
        ) AS dealt
    FROM (SELECT itemset_id, CAST(len(item_ids) AS INTEGER) AS size, unnest(item_ids) AS item_id FROM sets) AS members
    JOIN (
        SELECT item_id, band, baskets, ln(share) AS log_share, 1 - share AS lacking,
            CASE WHEN spread > 1e-9 THEN greatest(0, spread - variance) / (spread * spread) ELSE 0 END AS crowding
        FROM (
            SELECT
                item_id, band, baskets,
                bands.support_count / baskets AS share,
                squares / baskets - pow(sizes / baskets, 2) AS variance,
                sizes / baskets * (1 - 1 / baskets)
                    - sum(bands.support_count / baskets * (bands.support_count - 1) / baskets) OVER (PARTITION BY group_id, band) AS spread
            FROM bands
            JOIN items USING (item_id)
        )
    ) AS shares USING (item_id)
    WHERE band >= least(size, 17)
    GROUP BY itemset_id, band, size
    HAVING count(*) = size
)
GROUP BY itemset_id
