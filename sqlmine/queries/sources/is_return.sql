-- Whether a quantity in text is zero or less: 0, -2, (2) or 2-. The first test spares most rows the others.
SELECT CASE
    WHEN $text >= '1' AND $text < ':' THEN ends_with($text, '-')
    ELSE coalesce(regexp_matches($text, '^[-−(] ?[.,]?\d|^\+?[0.,]*0\z|\d-\z'), false)
END
