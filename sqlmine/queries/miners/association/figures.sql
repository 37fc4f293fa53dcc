-- Per set, what its baskets add up to. `repeats` is Kish's design effect: how many of the set's baskets
-- come from the customer of a typical one. A basket with no customer stands alone.
SELECT
    set_id AS itemset_id,
    -- if has_customers
    count(customer) AS customers, sum(baskets * CASE WHEN customer IS NULL THEN 1 ELSE baskets END) / sum(baskets) AS repeats,
    -- if has_values
    CAST(sum(item_value) AS DOUBLE) AS item_value, CAST(sum(basket_value) AS DOUBLE) AS basket_value,
FROM (
    SELECT
        set_id,
        -- if has_customers
        customer, CAST(sum(weight) AS DOUBLE) AS baskets,
        -- if has_values
        sum(matches.value * weight) AS item_value, sum(basket_value * weight) AS basket_value,
    FROM matches
    JOIN transactions USING (basket)
    GROUP BY ALL
)
GROUP BY set_id
