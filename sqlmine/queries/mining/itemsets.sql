-- The sets of all levels. Those that are not published are kept for the counts of rules.
SELECT sets.*, support_count >= threshold AND (size = 1 OR roles & $required = $required) AS is_published
FROM ($levels{# UNION ALL ...}) AS sets
JOIN $groups AS groups ON groups.group_id = sets.group_id  -- on Spark, USING would reorder the columns
