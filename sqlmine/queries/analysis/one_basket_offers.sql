-- The best items that a basket lacks, each by its best rule.
SELECT * FROM (SELECT
    $extras{#,}
    row_number() OVER (PARTITION BY offers.group_id ORDER BY place ASC) AS rank,
    item, label, rule_id, antecedent, support_count, confidence, lift
FROM (
    SELECT * FROM ($offers)
    WHERE item_id NOT IN ($item_ids)
    QUALIFY row_number() OVER (PARTITION BY item_id ORDER BY place ASC) = 1
) AS offers
JOIN $items USING (item_id)
QUALIFY rank <= $top)
