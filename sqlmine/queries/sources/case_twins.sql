-- Two items that differ only in letter case, if there are any, and how many such sets there are.
SELECT min(item_key), max(item_key), count(*) OVER ()
FROM $item_lines
GROUP BY lower(item_key)
HAVING min(item_key) < max(item_key)
ORDER BY sum(lines) DESC, 1
LIMIT 1
