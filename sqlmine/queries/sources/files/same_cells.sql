-- Whether a row has these cells.
SELECT
    -- for each column, cell in cells, joined by AND
    coalesce("$column", '') = $cell
