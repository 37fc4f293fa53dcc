-- One of the first rows with a blank flag, if there is one.
SELECT 1 FROM (SELECT [$flags] AS flags FROM $rows LIMIT 1000) WHERE list_count(flags) < len(flags) LIMIT 1
