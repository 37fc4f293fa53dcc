-- The first few values that are not numbers.
SELECT cell FROM (SELECT DISTINCT $cell AS cell FROM $rows) WHERE NOT regexp_full_match(cell, $number) ORDER BY cell LIMIT $most
