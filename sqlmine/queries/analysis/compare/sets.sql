-- The sets to count. The empty one, which every basket holds, is number 0.
SELECT CAST(row_number() OVER (ORDER BY len(item_ids), item_ids) - 1 AS INTEGER) AS set_id, item_ids
FROM (SELECT if_items AS item_ids FROM tests UNION SELECT all_items FROM tests)
