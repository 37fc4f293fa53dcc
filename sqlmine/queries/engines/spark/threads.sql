-- How many tasks can run at once: Spark divides a range among that many.
SELECT max(task) + 1 FROM (SELECT spark_partition_id() AS task FROM verbatim('(SELECT * FROM range(100000))'))
