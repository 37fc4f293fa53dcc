-- The groups that some view shows.
SELECT * FROM $groups WHERE group_id IN (SELECT group_id FROM ($itemsets) $comparison{UNION SELECT group_id FROM #})
