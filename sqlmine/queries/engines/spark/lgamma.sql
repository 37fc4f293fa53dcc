-- The logarithm of the gamma function, by Stirling's series at a point 12 higher, where it is good to 15 digits.
SELECT (argument + 11.5) * ln(argument + 12) - (argument + 12) + ln(2 * pi()) / 2
    + 1 / (12 * (argument + 12)) - 1 / (360 * pow(argument + 12, 3)) + 1 / (1260 * pow(argument + 12, 5))
    - 1 / (1680 * pow(argument + 12, 7)) + 1 / (1188 * pow(argument + 12, 9))
    - ln(
        -- for each step in steps
        (argument + $step) *
    1)
