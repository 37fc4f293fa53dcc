-- Weighted rows, once for each power of two in the weight. The baskets of a block share a power.
SELECT * EXCLUDE (weight)
FROM weighted
CROSS JOIN (SELECT CAST(unnest(range($powers)) AS INTEGER) AS power) AS powers
WHERE (weight >> power) & 1 = 1
