-- One row per known item of a transaction. Repeated lines add their values.
SELECT basket, item_id, rank, $value AS value
FROM lines
JOIN items ON items.item_key = lines.item_key
    -- if is_grouped
    AND items.group_id = lines.group_id
JOIN transactions
    ON transactions.transaction_id = lines.transaction_id AND transactions.group_id = lines.group_id
GROUP BY basket, item_id, rank
