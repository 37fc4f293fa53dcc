-- The sets that become an antecedent of enough support when a consequent's worth of items is taken
-- out. `surplus` is the fewest to take out. A subset of such a set is one too, so Apriori applies.
SELECT *
FROM (
    SELECT
        frequent.*,
        CASE WHEN support_count >= threshold THEN 0 ELSE 1
            -- if smaller
            + least_surplus
        END AS surplus
    FROM frequent
    JOIN items ON item_id = last_item
    -- if smaller
    JOIN (
        SELECT subsets.itemset_id, min(surplus) AS least_surplus
        FROM (SELECT itemset_id, key, unnest(item_ids) AS dropped FROM sets) AS subsets
        JOIN smaller ON smaller.key = xor(subsets.key, hash(dropped))
        GROUP BY subsets.itemset_id
    ) AS of_subsets ON of_subsets.itemset_id = frequent.itemset_id
) AS with_surplus
WHERE surplus <= $max_consequent
