-- An item of a list in text, without a count before it, as in `2× tea`.
SELECT nullif(trim(CASE WHEN contains($cell, '× ') THEN regexp_replace($cell, '^ *\d+ ?× ', '') ELSE $cell END), '')
