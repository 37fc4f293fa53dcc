-- The baskets that hold an anchor, frequent or not. Anchors have the highest codes of their group.
SELECT * FROM baskets SEMI JOIN (SELECT code FROM items WHERE is_anchor) AS anchors ON code = list_max(codes)
