-- One row per line of a file whose lines vary in length, or in their spaces. The `rest` is a list.
SELECT
    -- for each place, column in columns
    nullif(cells[$place], '') AS "$column",
    -- if rest
    list_filter($remaining, lambda cell: cell <> '') AS "$rest",
FROM (
    SELECT
        -- if is_spaced
        list_filter(list_transform(cells, lambda cell: trim(cell)), lambda cell: cell <> '') AS cells,
        -- if not is_spaced
        list_transform(cells, lambda cell: trim(cell)) AS cells,
        number
    FROM (
        SELECT number, CASE
            WHEN NOT contains(line, '"') THEN split(line, $delimiter)
            ELSE list_transform(regexp_extract_all(line, $cell_pattern, 1), lambda cell: CASE
                WHEN NOT starts_with(trim(cell), '"') THEN cell
                WHEN regexp_full_match(trim(cell), '"([^"]|"")*"') THEN replace(trim(cell)[2:-2], '""', '"')
                ELSE error('Line ' || number + $skipped || ' of ' || $name || ' has a quote that is not closed.')
            END)
        END AS cells
        FROM (
            SELECT
                -- if after_id
                CASE
                    WHEN contains(line, $after_id) THEN regexp_replace(line, '^(.*?)' || $after_id, '"\1"' || $delimiter)
                    WHEN trim(line) <> '' THEN error('Line ' || number + $skipped || ' of ' || $name || ' has no id before its items.')
                    ELSE line END AS line,
                -- if not after_id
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
WHERE CASE
    WHEN coalesce(list_aggregate(cells, 'max'), '') = '' THEN false
    -- if not rest
    WHEN len(cells) <> $width THEN error('Line ' || number + $skipped || ' of ' || $name || ' does not have ' || $width || ' cells.')
    ELSE true
END
