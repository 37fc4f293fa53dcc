-- Each cell as a 2x2 table, turned so that the group's excess is what is tested. A rule was picked
-- from all that could be formed, so those are its family.
SELECT
    cells.*,
    all_base AS n,
    base AS x,
    CASE WHEN hits * all_base >= all_hits * base THEN all_hits ELSE all_base - all_hits END AS y,
    CASE WHEN hits * all_base >= all_hits * base THEN hits ELSE base - hits END AS a,
    greatest(layers.cells, levels.family) AS family,
    layers.layers
FROM cells
JOIN (SELECT layer, count(*) AS cells, count(*) OVER () AS layers FROM cells GROUP BY layer) AS layers USING (layer)
JOIN levels ON levels.size = layer
