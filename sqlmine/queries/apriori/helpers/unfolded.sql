-- One row per set of a family, but for its head. The bits of a number say which extras to leave out.
SELECT
    itemset_id,
    CAST(len(item_ids) AS INTEGER) AS size,
    support_count,
    list_bit_xor(list_transform(item_ids, lambda id: hash(id))) AS key,
    item_ids
FROM (
    SELECT
        CAST(first_id + left_out AS INTEGER) AS itemset_id,
        support_count,
        list_transform(
            list_filter(members, lambda member: member & left_out = 0), lambda member: CAST(member >> 32 AS INTEGER)
        ) AS item_ids
    FROM (SELECT first_id, support_count, members, unnest(range(sets)) AS left_out FROM families) AS choices
) AS chosen
