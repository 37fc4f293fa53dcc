-- The items of an early transaction that has any.
SELECT DISTINCT coalesce(
    -- if dictionary
    dictionary.label,
    CAST(lines.item_key AS VARCHAR)
)
FROM lines
JOIN (
    SELECT group_id, transaction_id FROM lines WHERE transaction_id IS NOT NULL AND item_key IS NOT NULL LIMIT 1
) AS earliest USING (group_id, transaction_id)
-- if dictionary
JOIN dictionary ON dictionary.item_key = lines.item_key
WHERE lines.item_key IS NOT NULL
