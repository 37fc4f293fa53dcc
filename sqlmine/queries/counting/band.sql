-- The band of a basket's size: each size up to 16 has its own, and then each step of 15%.
SELECT CAST(CASE WHEN size <= 16 THEN size ELSE 17 + floor(ln(size / 16.5) / ln(1.15)) END AS INTEGER)
