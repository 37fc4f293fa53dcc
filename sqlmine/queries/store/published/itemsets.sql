-- The published sets, and the others that are needed, of which only the counts are.
SELECT *
    -- if columns
    REPLACE (
        -- for each column in columns, joined by commas
        CASE WHEN is_published THEN "$column" END AS "$column"
    )
FROM itemsets
WHERE is_published OR itemset_id IN (SELECT itemset_id FROM needed)
