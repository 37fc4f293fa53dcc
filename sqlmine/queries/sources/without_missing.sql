-- A value, or NULL if it is a marker for a missing one.
CASE WHEN trim(CAST($value AS VARCHAR)) NOT IN ($missing) THEN $value END
