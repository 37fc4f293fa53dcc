-- JSON has no infinite number, so infinity is written as text.
SELECT *
    -- if doubles
    REPLACE (
        -- for each column in doubles, joined by commas
        CASE WHEN isinf("$column") THEN to_json('Infinity') ELSE to_json("$column") END AS "$column"
    )
FROM rows
