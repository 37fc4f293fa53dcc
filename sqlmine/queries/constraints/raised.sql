-- A level under a higher minimum.
SELECT * REPLACE (CAST($minimum AS BIGINT) AS minimum) FROM $frequent WHERE support_count >= $minimum
