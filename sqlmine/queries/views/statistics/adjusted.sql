-- Tests with their p-values adjusted within each layer, by Holm and by Benjamini and Hochberg.
-- `family` counts every test that could have been made, and those not listed count as p = 1.
SELECT
    *,
    least(1, greatest("$p", layers * max((family - place + 1) * "$p") OVER (PARTITION BY layer ORDER BY place ASC))) AS holm_p,
    least(1, greatest("$p", layers * min(family * "$p" / place) OVER (PARTITION BY layer ORDER BY place DESC))) AS bh_p
FROM (SELECT *, row_number() OVER (PARTITION BY layer ORDER BY "$p" ASC NULLS LAST) AS place FROM tests)
