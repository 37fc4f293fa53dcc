-- Baskets, each with a place among those of its prefix and power. Masks are sorted, so that those
-- with a rare item lie together, and its other blocks are empty.
SELECT *, row_number() OVER (
    PARTITION BY prefix_id, power
    -- if are_masks
    ORDER BY mask
) - 1 AS place
FROM baskets
