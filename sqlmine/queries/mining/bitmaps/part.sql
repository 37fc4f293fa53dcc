-- The baskets of one part: a range of rows, a range of lengths and one bit of the weight.
SELECT CAST(rowid - $first_row AS $index_type) AS basket, codes
FROM $baskets
WHERE rowid BETWEEN $first_row AND $last_row
    AND len(codes) BETWEEN $shortest AND $longest
    AND weight & $weight <> 0
