-- A number as the same text, however it was written.
regexp_replace(CAST($number AS VARCHAR), '\.0\z', '')
