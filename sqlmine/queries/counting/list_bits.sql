-- One row per item of a basket that is a list.
SELECT CAST(code AS INTEGER) AS slot, word, bit
FROM (SELECT unnest(codes) AS code, word, bit FROM baskets) AS members
