-- The names of the columns whose flag or quantity is above zero.
SELECT list_where([$names], [
    -- for each cell in cells
    coalesce(CAST("$cell" AS FLOAT) BETWEEN 1e-38 AND 3e38, false),
])
