-- One row per rule "a => not b" between two frequent items that meet far less often than expected.
SELECT a.itemset_id AS antecedent_id, b.itemset_id + $offset AS consequent_id, a.support_count - meetings AS support_count, meetings, expected_meetings
FROM (
    SELECT *, unnest(item_ids) AS first_id, $rounded AS expected_meetings
    FROM pairs
    JOIN dealt_counts USING (itemset_id)
) AS pairs
JOIN itemsets AS a ON a.itemset_id = first_id
JOIN itemsets AS b ON b.itemset_id = pairs.item_ids[1] + pairs.item_ids[2] - first_id
WHERE expected_meetings >= $min_expected
    AND meetings <= $max_lift * expected_meetings * (1 + 1e-12)
    AND CAST(a.support_count - meetings AS HUGEINT) * $confidence.denominator >= CAST(a.support_count AS HUGEINT) * $confidence.numerator
    AND a.support_count > meetings
    AND a.roles & $not_antecedent = 0
    AND b.roles & $not_consequent = 0
