-- The best items that a basket lacks, each by its best rule.
SELECT *
FROM (
    SELECT
        -- for each column in extras
        "$column",
        row_number() OVER (PARTITION BY lacking.group_id ORDER BY place ASC) AS rank,
        item, label, rule_id, antecedent, support_count, confidence, lift
    FROM (
        SELECT * FROM offers
        WHERE item_id NOT IN ($item_ids)
        QUALIFY row_number() OVER (PARTITION BY item_id ORDER BY place ASC) = 1
    ) AS lacking
    JOIN items USING (item_id)
    QUALIFY rank <= $top
)
