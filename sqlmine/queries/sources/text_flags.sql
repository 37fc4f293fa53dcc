-- The names of the columns whose text says yes, or is a quantity above zero.
list_where([$names], list_transform([$cells{CAST(# AS VARCHAR), ...}], lambda cell, place: CASE
    WHEN cell IS NULL OR cell = '0' THEN false
    WHEN lower(trim(cell)) IN ($off) THEN false
    WHEN lower(trim(cell)) IN ($on) THEN true
    ELSE coalesce(
        TRY_CAST(replace(cell, ',', '.') AS DOUBLE) BETWEEN 1e-300 AND 1e300,
        error('In the column ''' || [$names][place] || ''', ''' || cell || ''' ' || $advice)
    )
END))
