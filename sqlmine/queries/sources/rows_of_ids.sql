-- Among the early rows, those that have one of some ids, as text.
SELECT
    -- for each column in columns
    CAST("$column" AS VARCHAR),
FROM (SELECT * FROM rows LIMIT $early)
WHERE CAST("$id" AS VARCHAR) IN ($ids)
LIMIT $limit
