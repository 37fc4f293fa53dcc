-- One row per root in a basket, with the basket's place among those of the root. A basket's number
-- comes from a rowid, which depends on the open transaction, but is only a name here.
SELECT root, power, unnest(baskets) AS basket, CAST(unnest(range(len(baskets))) AS INTEGER) AS place
FROM (
    SELECT root, power, list(basket) AS baskets
    FROM (SELECT basket, power, unnest(codes) AS root FROM baskets AS listed) AS members
    SEMI JOIN roots USING (root)
    GROUP BY 1, 2
) AS runs
