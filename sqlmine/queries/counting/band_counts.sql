-- The count of each item in each band of basket size, beside the totals of that band. A cell numbers
-- an item and a band, and its remainder proves to the planner that an array will do.
SELECT item_id, code, band, support_count, baskets, mean_size, variance, load
FROM (
    SELECT CAST(CAST(code AS BIGINT) * $bands + band AS UBIGINT) % $cells AS cell, CAST($tally AS BIGINT) AS support_count
    FROM (
        SELECT
            band,
            weight,
            -- if are_masks
            code,
            -- if not are_masks
            unnest(codes) AS code,
        FROM (SELECT *, $band AS band FROM spread) AS banded
        -- if are_masks
        JOIN items ON prefix_id = -group_id WHERE (mask >> code % 63) & 1 = 1
    ) AS members
    GROUP BY 1
) AS counts
JOIN (SELECT item_id, code, -group_id AS prefix_id FROM items) AS coded ON code = cell // $bands
JOIN (
    SELECT
        prefix_id,
        $band AS band,
        CAST(sum(weight) AS BIGINT) AS baskets,
        sum(weight * size) / sum(weight) AS mean_size,
        sum(weight * size * size) / sum(weight) - pow(mean_size, 2) AS variance,
        -- Times an item's count, this is its share of the band if that rose with the size.
        greatest(1 / min(all_baskets), mean_size / min(all_lines)) AS load
    FROM (
        SELECT *, sum(weight) OVER own AS all_baskets, sum(weight * size) OVER own AS all_lines
        FROM (SELECT prefix_id, size, CAST(sum(weight) AS DOUBLE) AS weight FROM baskets GROUP BY 1, 2) AS by_size
        WINDOW own AS (PARTITION BY prefix_id)
    ) AS with_totals
    GROUP BY 1, 2
) AS totals ON totals.prefix_id = coded.prefix_id AND band = cell % $bands
