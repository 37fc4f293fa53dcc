-- One row per length of basket, longest first.
SELECT len(codes) AS length, count(*) AS baskets, CAST(sum(weight) AS BIGINT) AS weight, bit_or(weight) AS weight_bits
FROM baskets
GROUP BY length
ORDER BY length DESC
