-- One row per shape of a group of siblings: how many prefixes have it, its sets, those that are
-- perfect, and those perfect ones whose combinations will stay in the search.
SELECT count(*) AS prefixes, siblings, perfect, lasting
FROM (
    SELECT count(*) AS siblings, count_if(is_perfect) AS perfect, count_if(is_perfect
        -- for each condition in conditions
        AND $condition
    ) AS lasting
    FROM frequent
    GROUP BY prefix_id
) AS shapes
GROUP BY siblings, perfect, lasting
