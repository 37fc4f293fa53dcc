-- A few rows, dealt out to several tasks.
SELECT * FROM few_rows ORDER BY round_robin($tasks)
