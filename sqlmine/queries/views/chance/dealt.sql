-- Per set, the baskets that would hold it if each band's items were dealt at random into its baskets.
-- A basket of a given size has only so much room, so each two items crowd each other. That is Hájek's
-- approximation for samples of a fixed size. Items with no count here are taken to be rare.
-- A kit that fills a band by itself would explain itself away. So a share counts for 0.65 at most, unless
-- the item is common enough, or the baskets large enough, to have more.
WITH shares AS MATERIALIZED (
    SELECT item_id, band, baskets, share, CASE WHEN spread > 1e-9 THEN greatest(0, spread - variance) / (spread * spread) ELSE 0 END AS crowding
    FROM (
        SELECT
            item_id, band, baskets,
            least(bands.support_count / baskets, CASE WHEN baskets >= 20 THEN greatest(0.65, load * sum(bands.support_count) OVER (PARTITION BY item_id)) END) AS share,
            variance,
            mean_size * (1 - 1 / baskets)
                - sum(bands.support_count / baskets * (bands.support_count - 1) / baskets) OVER (PARTITION BY group_id, band) AS spread
        FROM bands
        JOIN items USING (item_id)
    ) AS spreads
)
SELECT itemset_id, sum(
    baskets * product * pow(greatest(0.01, 1 - crowding * (lacking * lacking - squares) / greatest(1, size * (size - 1))), size * (size - 1) / 2)
) AS dealt
FROM by_band
WHERE band >= least(size, 17)
GROUP BY itemset_id
