-- How many stored items now have another number of lines.
SELECT count(*) FROM $stored AS stored JOIN $items AS now USING (item_id) WHERE now.lines <> stored.lines
