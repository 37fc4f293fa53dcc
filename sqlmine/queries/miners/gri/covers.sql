-- A condition: the row meets all of an antecedent's conditions. A missing value meets none.
SELECT true
    -- for each i in places
    AND codes[input_i] BETWEEN low_i AND high_i
