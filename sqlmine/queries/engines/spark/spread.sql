-- A small table, dealt out to several tasks.
(SELECT * FROM $table ORDER BY round_robin($tasks))
