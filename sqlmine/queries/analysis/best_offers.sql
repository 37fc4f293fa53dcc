-- Per basket, the best offers of items that it lacks, one to an item.
SELECT basket, unnest(places) AS place, unnest(range(1, len(places) + 1)) AS rank
FROM (
    SELECT basket, min(place, $top) AS places
    FROM (SELECT basket, item_id, min(place) AS place FROM fired JOIN offers USING (antecedent_id) GROUP BY ALL) AS offered
    ANTI JOIN (
        SELECT basket, item_id
        FROM lines
        JOIN items USING (group_id, item_key)
        JOIN transactions USING (group_id, transaction_id)
    ) AS owned USING (basket, item_id)
    GROUP BY basket
)
