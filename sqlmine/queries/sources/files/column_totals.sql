-- One row: how many rows start with a word. Then for some columns, over the other rows: whether a
-- cell recurs, the values, the distinct values, and their sum under either decimal mark.
SELECT
    count(*) FILTER ("$first" = $word),
    -- for each column, cell in cells
    row(
        bool_or("$column" = $cell) FILTER ("$first" IS DISTINCT FROM $word),
        count("$column") FILTER ("$first" IS DISTINCT FROM $word),
        count(DISTINCT "$column") FILTER ("$first" IS DISTINCT FROM $word),
        sum(TRY_CAST(regexp_replace("$column", '[^-\d.]', '', 'g') AS DOUBLE)) FILTER ("$first" IS DISTINCT FROM $word),
        sum(TRY_CAST(replace(regexp_replace("$column", '[^-\d,]', '', 'g'), ',', '.') AS DOUBLE)) FILTER ("$first" IS DISTINCT FROM $word)
    ),
FROM rows
