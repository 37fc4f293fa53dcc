-- One row: the candidates of level 3, the baskets that they will be counted in, and the baskets of the
-- roots that can and cannot merge.
SELECT
    sum(partners * (partners - 1) / 2),
    sum(partners * (partners - 1) / 2 * baskets),
    coalesce(sum(baskets) FILTER (can_merge), 0),
    coalesce(sum(baskets) FILTER (NOT can_merge), 0)
FROM roots
