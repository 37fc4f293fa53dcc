-- The antecedents of the live rules, with their conditions as columns.
SELECT
    *,
    -- for each i in places
    conditions[$i].input AS input_i, conditions[$i].low AS low_i, conditions[$i].high AS high_i,
FROM (SELECT DISTINCT antecedent_id, conditions FROM live)
