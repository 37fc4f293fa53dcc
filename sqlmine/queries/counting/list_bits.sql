-- One row per item of a basket, where a group has too many items for a mask.
SELECT CAST(code AS INTEGER) AS slot, word, bit
FROM (SELECT unnest(codes) AS code, word, bit FROM baskets) AS members
