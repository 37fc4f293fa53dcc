-- The families, each with its number of sets besides the head, and the first of their ids. Those with
-- as many extras lie together, from the id that `starts` has for that number. A member is an item's
-- id times 2^32, plus a bit of its own if it is an extra; max_itemsets allows far fewer than 32 of these.
SELECT
    [$starts][len(extras)] + sets * (row_number() OVER (PARTITION BY len(extras) ORDER BY itemset_id) - 1) AS first_id,
    sets,
    support_count,
    list_transform(list_sort(list_concat(item_ids, extras)), lambda id:
        (CAST(id AS BIGINT) << 32) + ((CAST(1 AS BIGINT) << coalesce(list_position(extras, id), 0)) >> 1)
    ) AS members
FROM (SELECT *, (CAST(1 AS BIGINT) << len(extras)) - 1 AS sets FROM families) AS sized
