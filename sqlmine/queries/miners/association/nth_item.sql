-- The lines of the item just past a number of the commonest.
SELECT lines FROM item_lines ORDER BY lines DESC LIMIT 1 OFFSET $most
