-- One row per bucket, with its range of codes.
SELECT bucket, input, min(code) AS first_code, max(code) AS code, count(number) > 0 AS is_numeric
FROM input_values
GROUP BY bucket, input
