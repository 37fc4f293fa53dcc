-- The hierarchy among the items that are shown.
SELECT ancestry.*
FROM ancestry
SEMI JOIN items AS own ON own.level = 'item' AND own.item = ancestry.code
SEMI JOIN items AS above ON above.level = ancestry.level AND above.item = ancestry.name
