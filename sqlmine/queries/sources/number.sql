-- A number's text, with a decimal point and no thousands separators.
$only_if{CASE WHEN NOT regexp_full_match($cell, #) THEN $cell ELSE}
replace(translate($cell, $thousands || ' ', ''), ',', '.')
$only_if{END}
