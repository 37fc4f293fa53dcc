-- The stored form of the groups.
SELECT group_id, transactions, minimum FROM $groups
