-- Each cell as a 2x2 table of transactions or of clusters, turned so that the group's difference in
-- rate is what is tested.
SELECT
    *,
    CAST($all AS DOUBLE) AS n,
    CAST($own AS DOUBLE) AS x,
    CAST(CASE WHEN is_higher THEN $all_with ELSE $all - $all_with END AS DOUBLE) AS y,
    CAST(CASE WHEN is_higher THEN $own_with ELSE $own - $own_with END AS DOUBLE) AS a
FROM cells
