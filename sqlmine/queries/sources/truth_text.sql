-- Text, with true and false in the letter case of a boolean's.
CASE WHEN $text IN ('TRUE', 'True') THEN 'true' WHEN $text IN ('FALSE', 'False') THEN 'false' ELSE $text END
