-- One row per item of each set of a level.
SELECT itemset_id, key, unnest([$positions{item_#, ...}]) AS item_id FROM $frequent
