-- The baskets that hold an anchor. Anchors have the highest codes of their group.
SELECT * FROM baskets SEMI JOIN roots ON slot = list_max(codes)
