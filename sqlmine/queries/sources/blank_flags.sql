-- A row with a blank flag, if there is one.
SELECT 1 FROM $rows WHERE list_count([$flags]) < len([$flags]) LIMIT 1
