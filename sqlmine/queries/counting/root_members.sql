-- One row per frequent pair, with its partner's bit in the masks of a merged root.
SELECT root AS prefix_id, pair AS slot, CAST(1 AS BIGINT) << least(partner, 62) AS member_bit FROM pairs
