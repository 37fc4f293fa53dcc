-- Marks the list of results with its stored format.
COMMENT ON TABLE "$ledger" IS '$stamp'
