"""Results in a database: their records, their tables and views, and published copies."""
