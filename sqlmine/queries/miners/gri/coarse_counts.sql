-- The cells' counts, each at the last code of its bucket.
SELECT
    cell // $width AS antecedent_id, input, first_code, code, is_numeric, x,
    -- for each e in events
    hits_e,
FROM cells
JOIN buckets ON bucket = cell % $width
