-- The leading rule of each theme. The view has these columns after those of the rules.
SELECT
    rules.*,
    items AS items,  -- All the items of the theme, for reading
    expected_count AS expected_count,  -- The support count that chance and the simpler rules predict
    support_count / expected_count AS adjusted_lift,  -- The support count over the expected count
    support_count - expected_count AS excess,  -- The support count minus the expected count
    productive_p AS productive_p,  -- Chance of so high a count, adjusted for the whole search
    -- if has_values
    item_value * (1 - expected_count / support_count) AS excess_value,
FROM (
    SELECT antecedent_id, consequent_id, expected_count, productive_p, array_to_string(list(label ORDER BY item_id ASC), ', ') AS items
    FROM (SELECT *, unnest(theme_ids) AS item_id FROM themes) AS members
    JOIN items USING (item_id)
    GROUP BY antecedent_id, consequent_id, expected_count, productive_p
) AS named
JOIN rules USING (antecedent_id, consequent_id)
