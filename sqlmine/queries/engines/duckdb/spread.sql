-- One thread scans up to 122,880 rows of a table, but only 2,048 of a materialized query.
WITH shared AS MATERIALIZED (SELECT * FROM few_rows)
SELECT * FROM shared
