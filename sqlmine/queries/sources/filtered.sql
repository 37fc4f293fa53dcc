-- The rows that meet some conditions. They get no alias, as a user's condition may name their table.
SELECT *
FROM "$rows"
-- if conditions
WHERE
    -- for each condition in conditions, joined by AND
    $condition
