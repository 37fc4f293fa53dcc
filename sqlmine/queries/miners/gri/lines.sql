-- Records as lines: one for each condition that a record meets, and one for each of its classes.
SELECT 0 AS group_id, transaction_id, unnest(CASE WHEN len(items) > 0 THEN items ELSE [NULL] END) AS item_key, weight
FROM (
    SELECT transaction_id, weight, list_filter(
        [$conditions{CASE WHEN #1 #2 #3 THEN #4 END,} $classes{#1 || '=' || #2,} CAST(NULL AS VARCHAR)],
        lambda item: item IS NOT NULL
    ) AS items
    FROM $records
)
