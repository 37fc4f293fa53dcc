-- The sets that become an antecedent of enough support when a consequent's worth of items is taken
-- out. `surplus` is the fewest to take out. A subset of such a set is one too, so Apriori applies.
SELECT * REPLACE (is_perfect AND surplus = 0 AS is_perfect)
FROM (
    SELECT
        frequent.*,
        CASE WHEN support_count >= threshold THEN 0 ELSE 1 $previous{+ least_surplus} END AS surplus
    FROM $frequent AS frequent
    JOIN $groups USING (group_id)
    $previous{JOIN (
        SELECT subsets.itemset_id, min(surplus) AS least_surplus
        FROM ($members) AS subsets
        JOIN # AS smaller ON smaller.key = xor(subsets.key, hash(item_id))
        GROUP BY subsets.itemset_id
    ) USING (itemset_id)}
)
WHERE surplus <= $max_consequent
