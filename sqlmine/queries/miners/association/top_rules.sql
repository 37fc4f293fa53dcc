-- The best rules by one measure, in each group if there are several. Ties fall in a fixed order.
SELECT
    CAST(rule_id // $stride AS INTEGER) AS antecedent_id,
    CAST(rule_id % $stride AS INTEGER) AS consequent_id,
    support_count,
    -- for each extra in extras
    "$extra",
FROM measured
-- if is_grouped
QUALIFY row_number() OVER (PARTITION BY group_id ORDER BY "$measure" DESC NULLS LAST, support_count DESC, rule_id) <= $top
-- if not is_grouped
ORDER BY "$measure" DESC NULLS LAST, support_count DESC, rule_id LIMIT $top
