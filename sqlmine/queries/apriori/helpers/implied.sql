-- The candidates that need no counting, in the form of counted ones.
SELECT left_id, last_item, slot, implied_count AS support_count FROM candidates WHERE implied_count IS NOT NULL
