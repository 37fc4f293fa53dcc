-- The bitmap of each set: the baskets that its two halves share.
SELECT sets.itemset_id AS owner, a.block, $words{a.word_# & b.word_# AS word_#, ...}
FROM $left_bitmaps AS a
JOIN $sets AS sets ON sets.$left = a.owner
JOIN $bitmaps AS b ON b.owner = sets.$right AND b.block = a.block
