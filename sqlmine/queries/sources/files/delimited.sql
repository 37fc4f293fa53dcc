-- The rows of a delimited file, as trimmed text. Files that were joined end to end repeat their header.
SELECT $columns{nullif(trim(cells.#), '') AS #, ...}
FROM read_csv(
    $path, columns = struct_pack($columns{# := 'VARCHAR', ...}), auto_detect = false, header = false,
    delim = $delimiter, quote = '"', escape = '"', new_line = '\n', skip = $skipped
) AS cells
WHERE ($no_header{true} $headings{cells.#1 IS DISTINCT FROM #2 OR ...})
