-- The baskets that hold an anchor. Anchors have the last codes of their group.
SELECT * FROM $baskets SEMI JOIN (SELECT code FROM $items WHERE is_anchor) ON code = codes[-1]
