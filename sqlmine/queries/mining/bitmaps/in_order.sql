-- Bitmaps with each owner's blocks together, so that a candidate's sum stays in the cache.
SELECT * FROM ($kinds{# UNION ALL ...}) ORDER BY owner
