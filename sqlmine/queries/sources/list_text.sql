-- The items in text such as ['a', 'b'] or {a,b}.
CAST('[' || trim($text)[2:-2] || ']' AS VARCHAR[])
