-- The schema of the stored tables.
CREATE SCHEMA IF NOT EXISTS "$schema"
