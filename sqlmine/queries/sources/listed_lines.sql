-- One line per item, where a row holds a list of them. A row with none still gets a line.
SELECT unnest(CASE WHEN len(items) > 0 THEN items ELSE [NULL] END) AS item_key, * EXCLUDE (items)
FROM (
    SELECT
        0 AS group_id,
        $transaction AS transaction_id,
        list_filter($items, lambda item: item IS NOT NULL) AS items,
        $weight AS weight,
        -- for each value, name in carried
        $value AS "$name",
    FROM rows
)
