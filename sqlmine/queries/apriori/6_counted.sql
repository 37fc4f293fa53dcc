-- Count, as the textbook does: one row per candidate that enough transactions hold. This is
-- method="plain"; counting/bitmap_counts.sql gives the same rows faster.
SELECT left_id, candidates.last_item, candidates.slot, sum(last.weight) AS support_count
FROM candidates
JOIN frequent ON frequent.itemset_id = left_id
JOIN lines AS last ON last.item_id = candidates.last_item
-- for each i in places
JOIN lines AS line_i ON line_i.item_id = frequent.item_i AND line_i.transaction_id = last.transaction_id
GROUP BY left_id, candidates.last_item, candidates.slot
HAVING sum(last.weight) >= $minimum
