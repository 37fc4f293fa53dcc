-- Every stored item, with its key in some data if it occurs there. Items are compared as text,
-- so that a file and a table can be read against each other.
SELECT
    stored.item_id,
    stored.group_id,
    stored.label,
    stored.level,
    CAST(stored.item AS VARCHAR) AS item_text,
    here.item_key,
    coalesce(here.lines, 0) AS lines,
    coalesce(transactions, 1) AS transactions,
    false AS is_anchor
FROM $stored AS stored
LEFT JOIN ($described) AS here
    ON here.group_id = stored.group_id
    AND $fold(CAST(here.item AS VARCHAR)) = $fold($negations_are_items{CASE WHEN negated THEN 'not ' ELSE '' END ||} CAST(stored.item AS VARCHAR))
    AND here.level IS NOT DISTINCT FROM stored.level
LEFT JOIN $groups AS groups ON groups.group_id = stored.group_id
