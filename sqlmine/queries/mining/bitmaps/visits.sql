-- One row per root in a basket, with the basket's position among those of the root.
SELECT root, unnest(baskets) AS basket, CAST(unnest(range(len(baskets))) AS INTEGER) AS position
FROM (
    SELECT root, list(basket) AS baskets
    FROM (SELECT basket, unnest(codes[2:]) AS root FROM ($part))
    SEMI JOIN (SELECT DISTINCT root FROM $pairs) USING (root)
    GROUP BY root
)
