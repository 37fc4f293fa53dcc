-- Per set, and band that has all its items: the product of their shares, and the sum and the sum of
-- squares of the shares that lack them.
SELECT
    itemset_id, band, size, min(baskets) AS baskets, min(crowding) AS crowding,
    exp(sum(ln(share))) AS product, sum(1 - share) AS lacking, sum(pow(1 - share, 2)) AS squares
FROM (SELECT itemset_id, len(item_ids) AS size, unnest(item_ids) AS item_id FROM sets) AS members
JOIN shares USING (item_id)
GROUP BY itemset_id, band, size
HAVING count(*) = size
