-- One row: the least and the greatest transaction id, and whether any line has none.
SELECT min(transaction_id), max(transaction_id), count(transaction_id) < count(*) FROM lines
