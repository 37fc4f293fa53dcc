-- The statements that mined a result.
SELECT script FROM ledger WHERE result_id = $id
