-- Two items that differ only in letter case, if there are any, and how many such sets there are.
SELECT least_key, greatest_key, count(*) OVER ()
FROM (
    SELECT min(item_key) AS least_key, max(item_key) AS greatest_key, sum(lines) AS all_lines
    FROM item_lines
    GROUP BY lower(item_key)
)
WHERE least_key < greatest_key
ORDER BY all_lines DESC, 1
LIMIT 1
