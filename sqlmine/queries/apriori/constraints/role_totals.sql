-- Per group and set of roles: how many items there are, and their lines.
SELECT group_id, roles, count(*), CAST(sum(lines) AS BIGINT) FROM described GROUP BY ALL
