-- The extremes of the cuts within each bucket: none of its rows below the cut, only its hits, only
-- its misses, or all. J is convex, so no cut in the bucket beats all four.
SELECT
    antecedent_id, event, input, first_code AS low, code AS high,
    with_hits AND with_misses AND x_below < x_all AS is_cut,
    CASE WHEN is_below THEN corner_x ELSE x_all - corner_x END AS x,
    CASE WHEN is_below THEN corner_a ELSE a_all - corner_a END AS a
FROM (
    SELECT
        * EXCLUDE (x, a),
        a_below - CASE WHEN with_hits THEN 0 ELSE a END AS corner_a,
        x_below - CASE WHEN with_hits THEN 0 ELSE a END - CASE WHEN with_misses THEN 0 ELSE x - a END AS corner_x
    FROM running, (VALUES (true, true), (true, false), (false, true), (false, false)) AS corners(with_hits, with_misses)
    WHERE is_numeric AND (first_code < code OR (with_hits AND with_misses))
), (VALUES (true), (false)) AS sides(is_below)
