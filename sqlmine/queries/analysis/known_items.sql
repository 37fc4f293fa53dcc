-- Every stored item, with its key in some data if it occurs there.
SELECT
    stored.item_id,
    stored.group_id,
    stored.label,
    stored.level,
    CAST(stored.item AS VARCHAR) AS item_text,
    here.item_key,
    coalesce(here.lines, 0) AS lines,
    coalesce(transactions, 1) AS transactions,
    1 AS minimum,
    false AS is_anchor
FROM stored
LEFT JOIN matches AS here ON here.item_id = stored.item_id
LEFT JOIN groups ON groups.group_id = stored.group_id
