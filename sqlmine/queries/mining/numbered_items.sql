-- The items that may be frequent, with their ids.
SELECT
    described.*,
    transactions,
    minimum,
    threshold,
    roles & $anchor <> 0 AS is_anchor,
    CAST(row_number() OVER (ORDER BY group_id, label, item_key) AS INTEGER) AS item_id
FROM $described AS described
JOIN $groups USING (group_id)
WHERE described.lines >= minimum
