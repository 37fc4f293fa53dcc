-- The count of each item.
SELECT CAST(code AS INTEGER) AS code, $tally AS support_count
FROM (SELECT unnest(codes) AS code, weight FROM baskets) AS members
GROUP BY code
