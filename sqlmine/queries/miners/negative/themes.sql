-- Each significant pair once, in its more confident direction, if it is among the best few of both its
-- items.
WITH pairs AS (
    SELECT *, [least(antecedent_id, avoided_id), greatest(antecedent_id, avoided_id)] AS theme_ids
    FROM tested
    JOIN (
        SELECT absent.item_id AS consequent_id, present.item_id AS avoided_id
        FROM items AS absent
        JOIN items AS present ON present.group_id = absent.group_id
            AND encode(concat(present.level, present.item)) = encode(concat(absent.level, absent.item))
        WHERE absent.negated AND NOT present.negated
    ) USING (consequent_id)
    WHERE is_significant
    QUALIFY row_number() OVER (PARTITION BY theme_ids ORDER BY antecedent_count DESC, antecedent_id ASC) = 1
)
SELECT antecedent_id, consequent_id, expected_count, productive_p, theme_ids, theme_ids AS item_ids
FROM (
    SELECT *, row_number() OVER (PARTITION BY item_id ORDER BY shortfall DESC, theme_ids ASC) AS place
    FROM (SELECT *, unnest(theme_ids) AS item_id FROM pairs)
)
GROUP BY ALL
HAVING max(place) <= $most
