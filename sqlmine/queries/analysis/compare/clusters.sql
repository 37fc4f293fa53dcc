-- Each basket's cluster: its customer's visits to its group, or else the whole group.
SELECT
    basket,
    group_id,
    weight,
    CAST(dense_rank() OVER (
        ORDER BY group_id
            -- if is_clustered
            , customer, CASE WHEN customer IS NULL THEN basket END
    ) AS INTEGER) AS cluster
FROM transactions
