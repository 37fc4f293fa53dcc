-- Prune: one row per joined set that has no infrequent subset. The inner anti-join finds the subsets
-- that are not frequent, and the outer one drops their sets. The two subsets that were joined need
-- no look, and nor does a set whose count is implied.
SELECT left_id, prefix_id, last_item, left_slot, slot, implied_count
FROM joined
-- if places
ANTI JOIN (
    SELECT left_id, last_item
    FROM (
        SELECT left_id, last_item, key, unnest([
            -- for each i in places
            shared_i,
        ]) AS dropped
        FROM joined
        WHERE implied_count IS NULL
    ) AS subsets
    -- for each items in undroppable
    ANTI JOIN items ON items.item_id = subsets.dropped
    ANTI JOIN frequent ON frequent.key = xor(subsets.key, hash(dropped))
) AS infrequent USING (left_id, last_item)
