-- The stored sets that lie within a basket. Its two ends rule out most sets cheaply.
SELECT itemset_id
FROM itemsets
WHERE CASE
    WHEN item_ids[1] IN ($item_ids) AND item_ids[-1] IN ($item_ids) THEN list_has_all([$item_ids], item_ids)
    ELSE size = 0
END
