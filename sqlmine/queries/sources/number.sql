-- Text as a number.
CAST(replace(translate($cell, $thousands || ' ', ''), ',', '.') AS DOUBLE)
