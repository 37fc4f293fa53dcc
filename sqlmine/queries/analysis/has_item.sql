-- A condition: the rule or itemset holds an item, given by its label or as the source has it.
SELECT "$id" IN (
    SELECT "$id"
    FROM members
    WHERE (label = $wanted OR CAST(item AS VARCHAR) = $wanted)
        -- if side
        AND side = $side
)
