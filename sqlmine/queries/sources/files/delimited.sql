-- The rows of a delimited file, as trimmed text. Files that were joined end to end repeat their header.
-- Trimming is slow, and in ASCII it is quick to see that a cell needs none.
SELECT
    -- if is_quick
    -- for each column in columns
    CASE WHEN cells."$column" < '!' OR suffix(cells."$column", ' ')
        THEN nullif(trim(cells."$column"), '') ELSE cells."$column" END AS "$column",
    -- if not is_quick
    -- for each column in columns
    nullif(trim(cells."$column"), '') AS "$column",
FROM read_csv(
    $path, auto_detect = false, header = false, delim = $delimiter, quote = '"', escape = '"', new_line = '\n', skip = $skipped,
    columns = struct_pack(
        -- for each column in columns, joined by commas
        "$column" := 'VARCHAR'
    )
) AS cells
-- if headings
WHERE
    -- for each column in headings, joined by OR
    cells."$column" IS DISTINCT FROM $column
