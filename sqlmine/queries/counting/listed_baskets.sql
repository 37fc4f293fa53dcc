-- The baskets that can hold a set of three, and are not outsized, each with a number.
SELECT CAST(rowid % 2147483648 AS INTEGER) AS basket, codes, weight
FROM baskets
WHERE len(codes) BETWEEN 3 AND $longest
