-- Bitmaps with all of a block in one task, where they can meet without another shuffle.
(SELECT * FROM $bitmaps ORDER BY into_tasks(block))
