-- The items in text such as ['a', 'b'], {a,b} or ('a',), or else a complaint. NumPy parts them by
-- spaces, and may name their type.
SELECT CASE WHEN $text IS NOT NULL THEN coalesce(
    CASE WHEN regexp_matches(trim($text), $whole) THEN TRY_CAST('[' || regexp_replace(regexp_replace(regexp_replace(
        rtrim(trim(regexp_extract(trim($text), $whole, 1)), ','),
        'np\.\w+\((''[^'']*''|"[^"]*"|[^)]*)\)', '\1', 'g'),
        '([''"])\s+([''"])', '\1,\2', 'g'),
        CASE WHEN regexp_matches($text, '^\W[\d\s.]*\W\z') THEN '\.?\s+|\.\z' ELSE '\z' END, ',', 'g'
    ) || ']' AS VARCHAR[]) END,
    [$complaint || 'Cannot read ' || $text || ' as a list of items.']
) END
