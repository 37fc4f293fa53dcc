-- One row: how many rows start with a word. Then for some columns, over the other rows: whether a
-- cell recurs, the values, the distinct values, and their sum under either decimal mark.
SELECT count(*) FILTER ($first = $word) $cells{,
    row(
        bool_or(#1 = #2) FILTER ($first IS DISTINCT FROM $word),
        count(#1) FILTER ($first IS DISTINCT FROM $word),
        count(DISTINCT #1) FILTER ($first IS DISTINCT FROM $word),
        sum(TRY_CAST(regexp_replace(#1, '[^-\d.]', '', 'g') AS DOUBLE)) FILTER ($first IS DISTINCT FROM $word),
        sum(TRY_CAST(replace(regexp_replace(#1, '[^-\d,]', '', 'g'), ',', '.') AS DOUBLE)) FILTER ($first IS DISTINCT FROM $word)
    )}
FROM $rows
