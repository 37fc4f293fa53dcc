-- The count of each item. The remainder changes nothing, but proves that an array can hold the groups.
SELECT CAST(code % $items AS INTEGER) AS code, $tally AS support_count
FROM (SELECT unnest(codes) AS code, weight FROM baskets) AS members
GROUP BY code % $items
