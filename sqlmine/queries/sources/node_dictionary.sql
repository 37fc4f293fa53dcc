-- One row per node. A name that is used at two levels says which is meant.
SELECT
    item_key,
    item,
    CASE WHEN count(*) OVER (PARTITION BY label) > 1 THEN label || ' (' || level || ')' ELSE label END AS label,
    attribute,
    level
FROM (SELECT DISTINCT item_key, item, label, attribute, level FROM nodes)
