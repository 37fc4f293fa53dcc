-- The count of each item.
SELECT code, sum(weight) AS support_count
FROM (SELECT unnest(codes) AS code, weight FROM $baskets)
GROUP BY code
