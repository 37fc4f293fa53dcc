-- One row per stored rule, with the four counts that every measure derives from.
SELECT
    CAST(rules.antecedent_id AS BIGINT) * $stride + rules.consequent_id AS rule_id,
    consequent.group_id,
    -- if with_labels
    antecedent.label AS antecedent, consequent.label AS consequent,
    antecedent.size AS antecedent_size,
    consequent.size AS consequent_size,
    -- if not has_own_counts
    antecedent.support_count AS antecedent_count, consequent.support_count AS consequent_count, consequent.transactions,
    -- if not has_base_rates
    CAST(NULL AS BIGINT) AS consequent_count,
    rules.*,
    -- for each column in group_columns
    consequent."$column",
FROM rules
JOIN (
    SELECT
        itemset_id, group_id, size, support_count, transactions,
        -- if with_labels
        label,
        -- for each column in group_columns
        "$column",
    FROM consequents
    JOIN groups USING (group_id)
) AS consequent ON consequent.itemset_id = rules.consequent_id
JOIN antecedents AS antecedent ON antecedent.itemset_id = rules.antecedent_id
