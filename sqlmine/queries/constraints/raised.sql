-- A level under a higher minimum.
SELECT * REPLACE (greatest(minimum, $minimum) AS minimum) FROM $frequent WHERE support_count >= $minimum
