-- One row per transaction, with its distinct item codes, commonest first.
-- Skipping repeats in the sorted list is three times faster than list_distinct. Only DuckDB's
-- tables come with a rowid.
SELECT list_filter(codes, lambda code, place: code IS DISTINCT FROM codes[place + 1]) AS codes, weight
    $numbered{, row_number() OVER () AS rowid}
FROM (SELECT list_sort(codes) AS codes, weight FROM $unsorted)
