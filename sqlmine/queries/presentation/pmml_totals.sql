-- The figures that head a PMML model.
SELECT max(transactions), min(support), min(confidence), (SELECT count(*) FROM items), (SELECT count(*) FROM sets), count(*)
FROM rules
