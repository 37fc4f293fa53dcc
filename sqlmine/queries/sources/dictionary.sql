-- One row per item, with its label and its attribute. Items that share a name get their code too.
SELECT
    item_key,
    item_key AS item,
    CASE WHEN name <> code AND count(*) OVER (PARTITION BY name) > 1 THEN name || ' (' || code || ')' ELSE name END
        AS label,
    CAST(coalesce(
        -- for each attribute in attributes
        CASE WHEN starts_with(code, $attribute || '=') THEN $attribute END,
        NULL
    ) AS VARCHAR) AS attribute,
    CAST(NULL AS VARCHAR) AS level
FROM (
    SELECT item_key, items.code, coalesce(
        -- if names
        names.name,
        items.code
    ) AS name
    FROM keys AS items
    -- if names
    LEFT JOIN names ON names.code = items.code
)
