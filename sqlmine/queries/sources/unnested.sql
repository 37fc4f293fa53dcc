-- One row per record of a list, with the number of the row that held it. An empty list gives one too.
SELECT * REPLACE (unnest(CASE WHEN len("$name") > 0 THEN "$name" ELSE [NULL] END) AS "$name")
FROM (SELECT row_number() OVER () AS "$number", * FROM rows)
