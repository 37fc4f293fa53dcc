-- Adds a result to the list.
INSERT INTO "$ledger" VALUES ($values)
