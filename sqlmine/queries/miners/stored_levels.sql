-- The levels' figures, as a relation. `family` is how many rules of that size could be formed.
SELECT * FROM (VALUES $levels{(#), ...}) AS levels(size, joined, pruned, frequent, seconds, method, family)
