-- One row per test and group in which its antecedent occurs. `spread` is the sum, over clusters, of
-- the squared gap between a cluster's hits and those that the overall rate predicts.
WITH numbered AS (
    SELECT test_id, len(all_items) AS layer, a.set_id AS base_id, b.set_id AS hit_id
    FROM tests
    JOIN sets AS a ON a.item_ids = if_items
    JOIN sets AS b ON b.item_ids = all_items
),
bases AS (
    SELECT set_id AS base_id, group_id, sum(baskets) AS base, sum(baskets * baskets) AS base_squares
    FROM counts
    GROUP BY set_id, group_id
),
hits AS (
    SELECT
        test_id,
        hit.group_id,
        sum(hit.baskets) AS hits,
        sum(hit.baskets * hit.baskets) AS hit_squares,
        sum(hit.baskets * base.baskets) AS products
    FROM numbered
    JOIN counts AS hit ON hit.set_id = hit_id
    JOIN counts AS base ON base.set_id = base_id AND base.cluster = hit.cluster
    GROUP BY test_id, hit.group_id
),
overall AS (
    SELECT
        test_id, all_hits, all_base, all_hits / all_base AS rate,
        all_hit_squares - 2 * rate * all_products + rate * rate * all_base_squares AS all_spread
    FROM numbered
    JOIN (SELECT base_id, sum(base) AS all_base, sum(base_squares) AS all_base_squares FROM bases GROUP BY base_id) USING (base_id)
    JOIN (
        SELECT test_id, sum(hits) AS all_hits, sum(hit_squares) AS all_hit_squares, sum(products) AS all_products
        FROM hits
        GROUP BY test_id
    ) USING (test_id)
)
SELECT
    test_id, layer, group_id, base, all_base, all_hits, all_spread,
    coalesce(hits, 0) AS hits,
    coalesce(hit_squares - 2 * rate * products, 0) + rate * rate * base_squares AS spread
FROM numbered
JOIN bases USING (base_id)
JOIN overall USING (test_id)
LEFT JOIN hits USING (test_id, group_id)
