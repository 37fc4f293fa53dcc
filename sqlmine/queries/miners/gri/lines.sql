-- Records as lines: one for each condition that a record meets, and one for each of its classes.
SELECT 0 AS group_id, transaction_id, unnest(CASE WHEN len(items) > 0 THEN items ELSE [NULL] END) AS item_key, weight
FROM (
    SELECT transaction_id, weight, list_filter(
        [
            -- for each test, item in conditions
            CASE WHEN $test THEN $item END,
            -- for each target, cell in classes
            $target || '=' || $cell,
            CAST(NULL AS VARCHAR)
        ],
        lambda item: item IS NOT NULL
    ) AS items
    FROM records
)
