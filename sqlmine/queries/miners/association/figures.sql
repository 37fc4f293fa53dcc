-- Per set, what its baskets add up to.
SELECT
    set_id AS itemset_id,
    -- if has_customers
    count(DISTINCT customer) AS customers,
    -- if has_values
    CAST(sum(matches.value * weight) AS DOUBLE) AS item_value, CAST(sum(basket_value * weight) AS DOUBLE) AS basket_value,
FROM matches
JOIN transactions USING (basket)
GROUP BY set_id
