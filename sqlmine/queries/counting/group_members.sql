-- One row per item, with its bit in the masks of its group.
SELECT -group_id AS prefix_id, code AS slot, CAST(1 AS BIGINT) << code % 63 AS member_bit FROM items
