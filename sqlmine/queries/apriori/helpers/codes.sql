-- The coded items, and perhaps the others. These only add to the size of a basket. Each group numbers
-- them from the first free code.
SELECT group_id, item_key, item_id, code FROM items
-- if item_lines
UNION ALL
    SELECT group_id, item_key, NULL, CAST(row_number() OVER (PARTITION BY group_id) + $codes - 1 AS INTEGER)
    FROM item_lines
    ANTI JOIN items USING (group_id, item_key)
