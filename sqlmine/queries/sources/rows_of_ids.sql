-- Among the early rows, those that have one of some ids.
SELECT *
FROM (SELECT * FROM rows LIMIT $early)
WHERE CAST("$id" AS VARCHAR) IN ($ids)
