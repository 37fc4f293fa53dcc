-- The lines of all but some transactions.
SELECT lines.*
FROM lines
ANTI JOIN baskets
    ON baskets.group_id = lines.group_id AND baskets.transaction_id = lines.transaction_id
