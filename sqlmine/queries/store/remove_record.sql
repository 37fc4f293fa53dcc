-- Takes a result off the list.
DELETE FROM "$ledger" WHERE result_id = $id
