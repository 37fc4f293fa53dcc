-- What each support would yield. Those above every item are left out, and all but two of those
-- below what was explored.
SELECT
    min_support,
    min_count,
    (SELECT count(*) FROM items WHERE support_count >= min_count) AS items,
    CASE WHEN min_count >= $explored THEN (SELECT count(*) FROM itemsets WHERE support_count >= min_count) END AS itemsets,
    CASE WHEN min_count >= $explored THEN (SELECT count(*) FROM rules WHERE support_count >= min_count) END AS rules
FROM (VALUES
    -- for each row in supports, joined by commas
    ($row)
) AS supports(min_support, min_count)
WHERE min_count <= (SELECT max(support_count) FROM items)
QUALIFY count(*) FILTER (min_count < $explored) OVER (ORDER BY min_support DESC) <= 2
