-- The stored items that some names stand for, their ancestors included, each with that name.
-- Another spelling of a code counts only where none is exact.
WITH named AS (
    SELECT item_id, name, CAST(item AS VARCHAR) AS code
    FROM items
    CROSS JOIN (SELECT unnest([$names]) AS name)
    WHERE "$fold"(name) = "$fold"(label) OR $name_key = $item_key
    QUALIFY rank() OVER (PARTITION BY name ORDER BY "$fold"(name) IN ("$fold"(label), "$fold"(CAST(item AS VARCHAR))) DESC) = 1
)
SELECT item_id, name FROM named
-- if ancestry
UNION ALL
    SELECT item_id, given_name
    FROM (
        SELECT given.name AS given_name, ancestry.level, ancestry.name
        FROM (SELECT name, code FROM named UNION SELECT name, name FROM (SELECT unnest([$names]) AS name)) AS given
        JOIN ancestry ON $code_key = $given_key
        QUALIFY rank() OVER (PARTITION BY given.code ORDER BY "$fold"(ancestry.code) = "$fold"(given.code) DESC) = 1
    ) AS ancestors
    JOIN items ON items.level = ancestors.level AND items.item = ancestors.name
