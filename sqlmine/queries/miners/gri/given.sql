-- Some antecedents, from Python. Shorter ones repeat a condition.
SELECT *
FROM (VALUES
    -- for each row in antecedents, joined by commas
    ($row)
) AS given(antecedent_id
    -- for each i in places
    , input_i, low_i, high_i
)
