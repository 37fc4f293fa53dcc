-- JSON has no infinite number, so infinity is written as text.
SELECT * $any{REPLACE (}
    $doubles{CASE WHEN isinf(#) THEN to_json('Infinity') ELSE to_json(#) END AS #, ...}
$any{)}
FROM ($rows)
