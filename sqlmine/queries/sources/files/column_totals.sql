-- One row: how many rows are like the last. Then for some columns, over the other rows: whether a
-- cell recurs, the values, the distinct values, and their sum under either decimal mark.
SELECT
    count(*) FILTER (_is_last),
    -- for each column, cell in cells
    row(
        bool_or("$column" = $cell) FILTER (NOT _is_last),
        count("$column") FILTER (NOT _is_last),
        count(DISTINCT "$column") FILTER (NOT _is_last),
        sum(TRY_CAST(regexp_replace("$column", '[^-\d.]', '', 'g') AS DOUBLE)) FILTER (NOT _is_last),
        sum(TRY_CAST(replace(regexp_replace("$column", '[^-\d,]', '', 'g'), ',', '.') AS DOUBLE)) FILTER (NOT _is_last)
    ),
FROM (SELECT *, $is_last AS _is_last FROM rows)
