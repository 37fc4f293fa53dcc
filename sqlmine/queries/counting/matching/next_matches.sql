-- The matches one level down: a basket's match, and a later item of the basket that is a child.
SELECT matches.basket, child.node, child.set_id, child.has_children, later.rank, matches.value + later.value AS value
FROM (SELECT * FROM matches WHERE has_children) AS matches
JOIN occurrences AS later ON later.basket = matches.basket AND later.rank > matches.rank
JOIN (SELECT * FROM tree WHERE depth = $depth) AS child ON child.parent = matches.node AND child.item_id = later.item_id
