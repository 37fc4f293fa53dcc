-- One row per theme. The significant sets that have a rule are ranked by excess, and each item's best
-- is a seed. A seed gathers the items that are tied to all of its own, nearly as strongly as these
-- are to each other. It then joins a better seed that has gathered all of its own, or most of them all.
-- In a hierarchy, an item is fully tied to its `kin`: those above and below it.
WITH passing AS MATERIALIZED (
    SELECT itemset_id, size, support_count, item_ids, expected_count, productive_p, 1 - by_size / support_count AS tie
    FROM tested
    WHERE is_significant
),
ranked AS (
    SELECT *, row_number() OVER (ORDER BY support_count - expected_count DESC, itemset_id ASC) AS place
    FROM passing
    JOIN (
        SELECT itemset_id, antecedent_id, consequent_id
        FROM rules
        WHERE itemset_id IN (SELECT itemset_id FROM passing)
            -- if restating
            AND itemset_id NOT IN (SELECT itemset_id FROM restating)
        QUALIFY row_number() OVER (PARTITION BY itemset_id ORDER BY antecedent_count ASC, antecedent_id ASC) = 1
    ) AS most_confident USING (itemset_id)
),
seeds AS MATERIALIZED (
    SELECT * EXCLUDE (best) FROM (
        SELECT *, min(place) OVER (PARTITION BY item_id) AS best FROM (SELECT *, unnest(item_ids) AS item_id FROM ranked) AS members
    ) AS rivals
    QUALIFY bool_or(place = best) OVER (PARTITION BY place)
),
gathered AS MATERIALIZED (
    SELECT *, count(*) OVER (PARTITION BY place) AS members
    FROM (
        SELECT place, size, item_id, 1 AS is_own FROM seeds
        UNION ALL
        SELECT place, seeds.size, ties.item_ids[1] + ties.item_ids[2] - item_id, 0
        FROM seeds
        JOIN (
            SELECT tie, item_ids, unnest(item_ids) AS item_id
            FROM (
                SELECT tie, item_ids FROM passing WHERE size = 2
                -- if kin
                UNION ALL SELECT 1, item_ids FROM kin
            ) AS pairs
        ) AS ties USING (item_id)
        WHERE ties.tie >= $strong_tie * seeds.tie
        GROUP BY 1, 2, 3
        HAVING count(*) = seeds.size
    ) AS found
),
joined AS MATERIALIZED (
    SELECT place, min(better) AS leader
    FROM (
        SELECT own.place, other.place AS better
        FROM gathered AS own
        JOIN gathered AS other ON other.item_id = own.item_id AND other.place <= own.place
        GROUP BY own.place, other.place, own.size, own.members
        HAVING sum(own.is_own) = own.size OR 2 * count(*) > own.members
    ) AS overlapping
    GROUP BY place
)
SELECT antecedent_id, consequent_id, expected_count, productive_p, theme_ids, item_ids
FROM seeds
JOIN (
    SELECT leader AS place, list(item_id ORDER BY item_id ASC) AS theme_ids
    FROM (SELECT DISTINCT leader, item_id FROM gathered JOIN joined USING (place) WHERE place = leader OR $merges_items) AS held
    WHERE leader IN (SELECT place FROM joined WHERE place = leader)
    GROUP BY leader
) AS themes USING (place)
WHERE item_id = item_ids[1]
