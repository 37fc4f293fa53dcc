-- The names that a user can give for the items of a result.
SELECT label FROM items
UNION
SELECT CAST(item AS VARCHAR) FROM items
