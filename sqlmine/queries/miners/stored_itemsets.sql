-- The stored form of the itemsets.
SELECT * EXCLUDE (roles) FROM $itemsets
