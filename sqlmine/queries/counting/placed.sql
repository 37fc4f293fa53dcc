-- Baskets, each with a place among those of its prefix and power.
SELECT *, row_number() OVER (PARTITION BY prefix_id, power) - 1 AS place FROM baskets
