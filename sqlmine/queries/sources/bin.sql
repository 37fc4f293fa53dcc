-- The label of a number's bin.
CASE $bins{WHEN $number #1 #2 THEN #3} WHEN NOT isnan($number) THEN $last END
