-- Every name that stands for some items, or those of them that were asked for.
SELECT DISTINCT name
FROM (SELECT unnest([label, CAST(item AS VARCHAR), attribute, level]) AS name FROM items) AS all_names
WHERE name IS NOT NULL
    -- if among
    AND name IN ($among)
