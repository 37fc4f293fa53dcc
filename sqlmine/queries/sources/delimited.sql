-- The rows of a delimited file, as trimmed text. Files that were joined end to end repeat their header.
SELECT *
FROM (
    SELECT $columns{nullif(trim(#), '') AS #, ...}
    FROM read_csv(
        $path, columns = struct_pack($columns{# := 'VARCHAR', ...}), auto_detect = false, header = false,
        delim = $delimiter, quote = '"', escape = '"', new_line = '\n', skip = $skipped,
        max_line_size = $longest_line
    )
)
WHERE ($no_header{true} $headings{#1 IS DISTINCT FROM #2 OR ...})
    $totals{AND #1 IS DISTINCT FROM #2}
