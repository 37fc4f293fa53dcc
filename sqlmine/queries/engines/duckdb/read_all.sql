-- Reads every cell, and keeps none.
SELECT max(hash(rows)) FROM $rows AS rows
