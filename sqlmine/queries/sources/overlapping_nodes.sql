-- An item with two nodes that may stand in one set, if there is one.
SELECT a.source_key
FROM nodes AS a
JOIN nodes AS b ON b.source_key = a.source_key AND b.item_key > a.item_key
ANTI JOIN related ON related.item_key = a.item_key AND related.other_key = b.item_key
LIMIT 1
