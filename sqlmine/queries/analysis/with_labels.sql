-- Chosen rows, with other labels for the sets that they refer to.
SELECT * FROM (
    SELECT chosen.* REPLACE (
        -- for each i, column, id in sets, joined by commas
        coalesce(set_i.label, '') AS "$column"
    )
    FROM chosen
    -- for each i, column, id in sets
    LEFT JOIN labels AS set_i ON set_i.id = $id
)
