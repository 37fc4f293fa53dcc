-- The stored form of the items. The hash is kept, as another version of the engine may differ.
SELECT item_id, group_id, item, label, attribute, level, lines, false AS negated, hash(item_id) AS key
FROM items
