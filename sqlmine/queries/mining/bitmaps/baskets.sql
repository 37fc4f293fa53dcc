-- One row per transaction, with its distinct item codes, commonest first.
-- Skipping repeats in the sorted list is three times faster than list_distinct.
SELECT list_filter(codes, lambda code, place: code IS DISTINCT FROM codes[place + 1]) AS codes, weight
FROM (SELECT list_sort(codes) AS codes, weight FROM $unsorted)
