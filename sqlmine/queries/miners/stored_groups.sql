-- The stored form of the groups.
SELECT group_id, transactions, threshold $columns{, #} FROM $groups $names{JOIN # USING (group_id)}
