-- The label of a number's bin.
SELECT CASE
    -- for each test, label in bins
    WHEN $test THEN $label
    WHEN NOT isnan($number) THEN $last
END
