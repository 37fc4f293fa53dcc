-- The lines, with each stored item under one of its spellings.
SELECT lines.* REPLACE (coalesce(usual, lines.item_key) AS item_key)
FROM lines
LEFT JOIN (SELECT DISTINCT group_id, item_key, min(item_key) OVER (PARTITION BY item_id) AS usual FROM matches) AS spellings
    ON spellings.group_id = lines.group_id AND spellings.item_key = lines.item_key
