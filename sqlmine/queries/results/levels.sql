-- The levels' figures, as a relation.
SELECT * FROM (VALUES $levels{(#), ...}) AS levels(size, joined, pruned, frequent, method, seconds)
