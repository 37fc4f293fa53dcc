-- The items, with what the dictionary says of them.
SELECT * FROM $item_lines JOIN $dictionary USING (item_key)
