-- The p-value of each cell: the larger of its tests, doubled. A rule was picked from all that could be
-- formed, so those are its family.
SELECT
    test_id, layer, group_id, hits, base,
    all_hits - hits AS rest_hits,
    all_base - base AS rest_base,
    least(1, 2 * p) AS p,
    greatest(layers.cells, levels.family) AS family,
    layers.layers
FROM cells
JOIN (SELECT test_id, group_id, max(fisher_p) AS p FROM tests GROUP BY ALL) USING (test_id, group_id)
JOIN (SELECT layer, count(*) AS cells, count(*) OVER () AS layers FROM cells GROUP BY layer) AS layers USING (layer)
JOIN levels ON levels.size = layer
