-- One row per item that may be frequent, with an id in the order of the labels. An item may repeat
-- in a transaction, so its lines only bound its count from above.
SELECT
    described.*,
    transactions,
    minimum,
    threshold,
    roles & $anchor <> 0 AS is_anchor,
    CAST(row_number() OVER (ORDER BY group_id, label, item_key) AS INTEGER) AS item_id
FROM described
JOIN groups USING (group_id)
WHERE described.lines >= minimum
