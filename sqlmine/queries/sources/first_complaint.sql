-- A complaint that stands in place of an item, if there is one.
SELECT item_key FROM $lines WHERE starts_with(item_key, $complaint) LIMIT 1
