-- The stored items that some names stand for, their ancestors included, each with that name.
WITH named AS (
    SELECT item_id, name, CAST(item AS VARCHAR) AS code
    FROM $items, (SELECT unnest([$names]) AS name)
    WHERE $fold(name) IN ($fold(label), $fold(CAST(item AS VARCHAR)))
)
SELECT item_id, name FROM named
$ancestry{
UNION ALL
SELECT item_id, given.name
FROM (SELECT name, code FROM named UNION SELECT name, name FROM (SELECT unnest([$names]) AS name)) AS given
JOIN # AS ancestry ON $fold(ancestry.code) = $fold(given.code)
JOIN $items AS items ON items.level = ancestry.level AND items.item = ancestry.name}
