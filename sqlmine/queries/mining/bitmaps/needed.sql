-- One row per frequent set that has a sibling to be joined with.
SELECT itemset_id, prefix_id AS left_id, right_id
FROM $frequent
SEMI JOIN (SELECT prefix_id FROM $frequent GROUP BY prefix_id HAVING count(*) > 1) USING (prefix_id)
