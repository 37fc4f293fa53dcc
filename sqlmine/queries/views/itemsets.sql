-- One row per frequent itemset.
SELECT
    CAST(itemset_id AS BIGINT) AS itemset_id,  -- Identifies the itemset within its result
    CAST(label AS VARCHAR) AS items,  -- The items, for reading
    CAST(size AS INTEGER) AS size,  -- Items in the set
    CAST(support_count AS BIGINT) AS support_count,  -- Transactions with all of them
    CAST(support_count / transactions AS DOUBLE) AS support,  -- Share of transactions with all of them
    -- for each column, type in extras
    CAST("$column" AS "$type") AS "$column",
FROM itemsets
JOIN groups USING (group_id)
WHERE is_published
