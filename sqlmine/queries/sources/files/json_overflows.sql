-- One row: for each of some lists of numbers, whether any is too long for a DOUBLE to hold its digits.
SELECT
    -- for each numbers in lists
    bool_or(list_max(list_transform($numbers, lambda number: abs(number))) >= 2 ** 53),
FROM records
