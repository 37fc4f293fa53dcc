-- A sum to eleven digits, or the order in which threads added it up would break ties.
SELECT round($figure * pow(10, 10 - floor(log10(greatest($figure, 1e-200))))) / pow(10, 10 - floor(log10(greatest($figure, 1e-200))))
