-- One row per line of a file that lists a basket on each, with its cells as a list.
SELECT
    -- if id
    nullif(cells[1], '') AS "$id", list_filter(cells[2:], lambda cell: cell <> '') AS items,
    -- if not id
    list_filter(cells, lambda cell: cell <> '') AS items,
FROM (
    SELECT list_transform(cells, lambda cell: trim(cell)) AS cells
    FROM (
        SELECT CASE
            WHEN NOT contains(line, '"') THEN split(line, $delimiter)
            ELSE list_transform(regexp_extract_all(line, $cell_pattern, 1), lambda cell: CASE
                WHEN NOT starts_with(trim(cell), '"') THEN cell
                WHEN regexp_full_match(trim(cell), '"([^"]|"")*"') THEN replace(trim(cell)[2:-2], '""', '"')
                ELSE error('Line ' || number + $skipped || ' of ' || $name || ' has a quote that is not closed.')
            END)
        END AS cells
        FROM (
            SELECT
                -- if has_colon
                CASE
                    WHEN contains(line, ':') THEN regexp_replace(line, '^([^:]*):', '"\1"' || $delimiter)
                    WHEN trim(line) <> '' THEN error('Line ' || number + $skipped || ' of ' || $name || ' has no id and colon.')
                    ELSE line END AS line,
                -- if not has_colon
                line,
                number
            FROM read_csv(
                $path, columns = struct_pack(line := 'VARCHAR'), auto_detect = false, header = false,
                delim = chr(1), quote = '', escape = '', new_line = '\n', skip = $skipped,
                max_line_size = $longest_line
            ) WITH ORDINALITY AS lines(line, number)
        )
    )
)
WHERE list_aggregate(cells, 'max') <> ''
