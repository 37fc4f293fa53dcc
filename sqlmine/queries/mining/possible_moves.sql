-- The most rules that these seeds can yield.
SELECT CAST(coalesce(sum(len(item_ids)), 0) AS BIGINT) FROM ($seeds)
