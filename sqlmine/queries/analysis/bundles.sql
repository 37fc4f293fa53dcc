-- Some sets, each with the count that is expected of it. The first row gives the types.
SELECT
    itemset_id,
    label AS items,
    size,
    support_count,
    expected_count,
    support_count - expected_count AS excess,
    support_count / expected_count AS lift,
    -- for each column in extras
    "$column",
FROM (VALUES
    (0, CAST(1 AS DOUBLE))
    -- for each id, expected in chosen
    , ($id, $expected)
) AS chosen(itemset_id, expected_count)
JOIN itemsets USING (itemset_id)
JOIN groups USING (group_id)
