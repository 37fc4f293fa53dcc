-- Every name that stands for some items.
SELECT DISTINCT name
FROM (SELECT unnest([label, CAST(item AS VARCHAR), attribute, level]) AS name FROM $items)
WHERE name IS NOT NULL $among{AND name IN (#)}
