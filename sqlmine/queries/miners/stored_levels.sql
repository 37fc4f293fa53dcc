-- The stored form of the levels. `family` is how many rules of that size could be formed.
SELECT *
FROM (VALUES
    -- for each size, joined, pruned, frequent, seconds, rules in levels, joined by commas
    ($size, $joined, $pruned, $frequent, $seconds, $method, $rules)
) AS levels(size, joined, pruned, frequent, seconds, method, family)
