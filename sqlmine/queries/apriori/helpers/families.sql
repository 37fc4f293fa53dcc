-- One row per set that heads a family: itself with any choice of its `extras`. These are the perfect
-- extensions of its prefixes, which change no count. Of two perfect siblings, only the later has the
-- other as an extra, so that no set is in two families.
SELECT *
FROM (
    SELECT heads.itemset_id, support_count, is_perfect, [
        -- for each i in places
        item_i,
    ] AS item_ids, list_concat(
        -- if parents
        coalesce(inherited, []),
        coalesce(list_filter(perfect_items, lambda id: NOT is_perfect OR id < last_item), [])
    ) AS extras
    FROM frequent AS heads
    LEFT JOIN (
        SELECT prefix_id, list_sort(list(last_item)) AS perfect_items FROM frequent WHERE is_perfect GROUP BY prefix_id
    ) AS siblings ON siblings.prefix_id = heads.prefix_id
    -- if parents
    LEFT JOIN (
        SELECT itemset_id, extras AS inherited FROM parents WHERE NOT is_perfect
    ) AS above ON above.itemset_id = heads.prefix_id
) AS families
WHERE len(extras) > 0
