-- One row per code: its commonest name that is not empty.
SELECT $prefix || code AS code, $prefix || name AS name
FROM (
    SELECT CAST("$code" AS VARCHAR) AS code, concat_ws(' ',
        -- for each column in columns, joined by commas
        nullif(trim(CAST("$column" AS VARCHAR)), '')
    ) AS name
    FROM rows
) AS named
WHERE named.code IS NOT NULL AND named.name <> ''
GROUP BY named.code, named.name
QUALIFY row_number() OVER (PARTITION BY named.code ORDER BY count(*) DESC, named.name) = 1
