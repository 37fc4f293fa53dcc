-- The visits on a cluster. Each task sorts its own by root, which gives every root a run of places,
-- so nothing but bitmaps is shuffled. A visit carries only the codes below its root, two at least.
SELECT *, row_number() OVER () AS place
FROM (
    SELECT root, power, codes[:position - 1] AS codes
    FROM (
        SELECT codes, power, position, codes[position] AS root
        FROM (
            SELECT codes, power, unnest(range(3, len(codes) + 1)) AS position
            FROM (SELECT list_sort(codes) AS codes, power FROM baskets) AS sorted
        ) AS positions
    ) AS members
    SEMI JOIN roots USING (root)
    ORDER BY within_tasks(power, root)
) AS in_order
