-- One row per test and group in which its antecedent occurs. Of the group's clusters with the
-- antecedent, the keen ones have a rate above that of all transactions.
WITH numbered AS (
    SELECT test_id, len(all_items) AS layer, a.set_id AS base_id, b.set_id AS hit_id, b.total AS all_hits, a.total AS all_base, a.all_clusters
    FROM tests
    JOIN totals AS a ON a.item_ids = if_items
    JOIN totals AS b ON b.item_ids = all_items
),
hits AS (
    SELECT test_id, hit.group_id, sum(hit.baskets) AS hits, count(*) FILTER (hit.baskets * all_base > all_hits * base.baskets) AS keen
    FROM numbered
    JOIN counts AS hit ON hit.set_id = hit_id
    JOIN counts AS base ON base.set_id = base_id AND base.cluster = hit.cluster
    GROUP BY test_id, hit.group_id
)
SELECT
    test_id, layer, group_id, base, all_base, all_hits, clusters, all_clusters, all_keen,
    coalesce(hits, 0) AS hits,
    coalesce(keen, 0) AS keen,
    coalesce(hits, 0) * all_base >= all_hits * base AS is_higher
FROM numbered
JOIN (SELECT set_id AS base_id, group_id, sum(baskets) AS base, count(*) AS clusters FROM counts GROUP BY ALL) USING (base_id)
JOIN (SELECT test_id, sum(keen) AS all_keen FROM hits GROUP BY test_id) USING (test_id)
LEFT JOIN hits USING (test_id, group_id)
