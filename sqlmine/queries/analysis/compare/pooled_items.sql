-- The stored items, with an id that the same item has in every group.
SELECT
    item_id,
    max(item_key) OVER (PARTITION BY item_text, level) AS item_key,
    sum(lines) OVER (PARTITION BY item_text, level) AS lines,
    CAST(dense_rank() OVER (ORDER BY label, item_text, level) AS INTEGER) AS pooled_id
FROM items
