-- One row per column of text: how its distinct values read as numbers, with a decimal point and with
-- a decimal comma. Twins, such as 1.1 and 1.10, are two texts for one number.
SELECT
    place,
    count(*) AS "values",
    count(number) AS numbers,
    count(*) FILTER (by_point) AS by_point,
    count(*) FILTER (by_comma) AS by_comma,
    count(*) FILTER (regexp_matches(number, '^0\d')) > 0 AS has_leading_zero,
    count(DISTINCT rtrim(fraction, '0')) < count(fraction) AS has_twins,
    min(number) FILTER (contains(number, '.')) AS with_point,
    min(number) FILTER (contains(number, ',')) AS with_comma,
    coalesce(max(bit_length(regexp_extract(number, '^[-+]?(\d*)', 1))), 0) // 8 AS whole_digits,
    coalesce(max(bit_length(regexp_extract(fraction, '\.(\d*[1-9])', 1))), 0) // 8 AS point_digits,
    coalesce(max(bit_length(regexp_extract(fraction, ',(\d*[1-9])', 1))), 0) // 8 AS comma_digits,
    count(*) FILTER (contains(lower(number), 'e')) > 0 AS has_exponent
FROM (
    SELECT
        *,
        CASE WHEN by_point OR by_comma THEN cell END AS number,
        CASE WHEN (by_point OR by_comma) AND regexp_matches(cell, '[.,]\d*[1-9]') THEN cell END AS fraction
    FROM (
        SELECT *, regexp_full_match(cell, $point) AS by_point, regexp_full_match(cell, $comma) AS by_comma
        FROM (SELECT DISTINCT * FROM (SELECT unnest([$places]) AS place, unnest([$cells]) AS cell FROM rows))
        WHERE cell IS NOT NULL
    )
)
GROUP BY place
