-- The items, each with a code to count it by: commonest first within its group, so that the busiest
-- pairs get neighbouring numbers. Anchors, which sets must start from, come last, as if rarest.
SELECT *, CAST(row_number() OVER (ORDER BY group_id DESC, is_anchor, lines DESC, item_id DESC) - 1 AS INTEGER) AS code
FROM items
