-- The visits on a cluster. Each task sorts its own by root, which gives every root a run of places,
-- so nothing but bitmaps is shuffled.
SELECT *, row_number() OVER () AS place
FROM (
    SELECT root, power, codes
    FROM (SELECT codes, power, unnest(codes) AS root FROM baskets) AS members
    SEMI JOIN roots USING (root)
    ORDER BY within_tasks(power, root)
) AS in_order
