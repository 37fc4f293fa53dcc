-- Whether the lines now differ from those that the groups were counted in.
SELECT now.checksum IS DISTINCT FROM before.checksum
FROM (SELECT sum(checksum) AS checksum FROM totals) AS now, (SELECT sum(checksum) AS checksum FROM groups) AS before
