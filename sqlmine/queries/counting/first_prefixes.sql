-- One row per block of each first prefix: a group, or a root. Every basket there holds the prefix, so
-- the rows need no words.
SELECT prefix_id, block, CAST(CAST(1 AS BIGINT) << block % 64 AS "$count_type") AS weight
FROM (
    SELECT DISTINCT prefix_id, block
    FROM (SELECT slot, block FROM bitmaps) AS blocks
    JOIN (SELECT slot, prefix_id FROM frequent) AS owners USING (slot)
) AS used
