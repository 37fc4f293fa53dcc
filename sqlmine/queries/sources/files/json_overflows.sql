-- One row: for each of some lists of numbers, whether any is too long for a DOUBLE to hold its digits.
SELECT $lists{bool_or(list_max(list_transform(#, lambda number: abs(number))) >= 2 ** 53), ...} FROM $records
