-- Per column of text: whether all of it reads as numbers with a decimal point, and with a decimal
-- comma; whether leading zeros show it to be a code; and a value with a comma.
SELECT $cells{
    struct_pack(
        point := bool_and(regexp_full_match(#, $point)),
        comma := bool_and(regexp_full_match(#, $comma)),
        is_code := bool_or(regexp_matches(#, '^0\d')),
        with_comma := min(#) FILTER (contains(#, ','))
    ), ...}
FROM $rows
