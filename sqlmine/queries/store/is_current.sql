-- Whether a run's record is still in the list of results.
SELECT count(*) > 0 FROM ledger WHERE result_id = $id
