-- The counts of single items, by itemset.
SELECT item_id AS itemset_id, CAST(support_count AS BIGINT) AS support_count FROM ($counts) JOIN $items USING (code)
