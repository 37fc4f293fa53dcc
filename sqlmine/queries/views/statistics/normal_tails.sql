-- The chance that a standard normal variable is further from zero than the root of $squared: erfc, by
-- the trapezoid rule with a step of 1/2 and its pole correction, which is good to 15 digits.
SELECT CASE
    WHEN $squared < 1e-10 THEN 1 - sqrt(2 * $squared / pi())
    WHEN $squared > 1500 THEN 0
    ELSE sqrt($squared / 2) / (2 * pi()) * exp(-$squared / 2)
        * (2 / $squared + 2 * list_sum(list_transform(range(1, 14), lambda k: exp(-k * k / 4) / (k * k / 4 + $squared / 2))))
        - CASE WHEN $squared < 8 * pi() * pi() THEN 2 / (exp(4 * pi() * sqrt($squared / 2)) - 1) ELSE 0 END
END
