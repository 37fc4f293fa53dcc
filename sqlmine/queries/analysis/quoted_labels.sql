-- The label of each set, with some of its items in quotes, as CSV has them.
SELECT itemset_id AS id, array_to_string(list(label ORDER BY item_id ASC), ', ') AS label
FROM (SELECT itemset_id, unnest(item_ids) AS item_id FROM itemsets) AS members
JOIN (
    SELECT item_id, CASE WHEN regexp_matches(text, $odd) THEN '"' || replace(text, '"', '""') || '"' ELSE text END AS label
    FROM (SELECT item_id, CASE WHEN negated THEN 'not ' || label ELSE label END AS text FROM items)
) AS quoted USING (item_id)
GROUP BY itemset_id
