-- One row per mask and member of its prefix that it holds.
SELECT slot, word, bit
FROM masks
JOIN members USING (prefix_id)
WHERE mask & member_bit <> 0
