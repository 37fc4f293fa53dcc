-- The names of the columns whose text says yes, or is a quantity above zero. Any other text gives
-- a complaint in place of the name, as an error would abort the caller's transaction.
SELECT list_transform([
    -- for each column in cells
    CAST("$column" AS VARCHAR),
], lambda cell, place: CASE
    WHEN cell IS NULL OR cell = '0' THEN NULL
    WHEN lower(trim(cell)) IN ($off) THEN NULL
    WHEN lower(trim(cell)) IN ($on) OR TRY_CAST(replace(cell, ',', '.') AS DOUBLE) BETWEEN 1e-300 AND 1e300 THEN [$names][place]
    WHEN TRY_CAST(replace(cell, ',', '.') AS DOUBLE) IS NULL
        THEN $complaint || 'In the column ''' || [$names][place] || ''', ''' || cell || ''' ' || $advice
END)
