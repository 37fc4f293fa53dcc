-- The items that a rule may hold, each with a bit for every condition that it meets. A name stands for
-- an item by its code or its label, and for all the items of a column or a level.
SELECT * EXCLUDE (names)
FROM (
    SELECT *, CAST(0
        -- for each wanted, if_named, if_not in conditions
        | CASE WHEN list_has_any(names, [$wanted]) THEN $if_named ELSE $if_not END
    AS BIGINT) AS roles
    FROM (SELECT *, list_filter([label, CAST(item AS VARCHAR), attribute, level], lambda name: name IS NOT NULL) AS names FROM described) AS named
) AS with_roles
WHERE roles & $unusable <> $unusable
