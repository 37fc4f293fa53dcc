-- A weight, checked.
CASE
    WHEN $number = floor($number) AND $number BETWEEN 0 AND $most THEN CAST($number AS BIGINT)
    ELSE error($complaint || coalesce(CAST($number AS VARCHAR), 'a blank') || '.')
END
