-- The items in text such as ['a', 'b'] or {a,b}, or else a complaint.
SELECT CASE WHEN $text IS NOT NULL THEN coalesce(
    TRY_CAST('[' || trim($text)[2:-2] || ']' AS VARCHAR[]),
    [$complaint || 'Cannot read ' || $text || ' as a list of items.']
) END
