-- Grouped lines as one group. Ids may repeat across groups, so the group becomes part of the id.
SELECT * REPLACE (
    0 AS group_id,
    CASE WHEN transaction_id IS NOT NULL THEN struct_pack(g := group_id, t := transaction_id) END AS transaction_id
)
FROM lines
