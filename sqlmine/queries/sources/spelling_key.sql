-- A code without the zero decimals that a spreadsheet or a data frame adds to a whole number. Three
-- zeros stay, as they may be thousands.
$fold(CASE WHEN regexp_matches($code, '(^|=)-?\d+[.,](00?|0000+)\z') THEN regexp_replace($code, '[.,]0+\z', '') ELSE $code END)
