-- Weighted rows, once for each power of two in the weight. The baskets of a block share a power.
SELECT * EXCLUDE (weight)
FROM weighted
CROSS JOIN (SELECT CAST(n AS INTEGER) AS power FROM (SELECT unnest(range($powers)) AS n) AS numbers) AS powers
WHERE (weight >> power) & 1 = 1
